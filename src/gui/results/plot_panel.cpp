#include "gui/results/plot_panel.h"

#include <numeric>

#include "core/descriptor.h"
#include "gui/common/text.h"
#include "gui/common/typed_value.h"
#include "gui/formulas/formula_assist.h"
#include "ui_plot_panel.h"

namespace ansatz::gui {
namespace {

std::optional<post::Point> typed_point(const QString& text) {
  std::vector<double> numbers;
  const QString fault = fault_of([&] {
    numbers = core::from_value<std::vector<double>>(
        read_typed(core::schema_of<std::vector<double>>(), text));
  });
  return fault.isEmpty() && numbers.size() == 2 ? std::optional(post::Point{numbers[0], numbers[1]})
                                                : std::nullopt;
}

// A field for each coordinate is taken for a vector. Of a lone field it is the flux down its slope.
QString usual_component(const problem::Equations& equations, std::size_t input) {
  if (equations.space.size() > 1 && equations.fields.size() >= equations.space.size()) {
    return input < equations.space.size() ? to_qt(equations.fields[input]) : "0";
  }
  return to_qt("-" + equations.fields[0] + "_" + equations.inputs()[input]);
}

}  // namespace

PlotPanel::PlotPanel(SolutionView& view, QWidget* parent)
    : QWidget(parent), view_(view), ui_(std::make_unique<Ui::PlotPanel>()) {
  ui_->setupUi(this);
  assists_ = {new FormulaAssist(*ui_->plot_across), new FormulaAssist(*ui_->plot_up)};
  ui_->plot_across_label->set_tone(Tone::text);
  ui_->plot_up_label->set_tone(Tone::text);
  for (const QLineEdit* line : {ui_->plot_min, ui_->plot_max, ui_->plot_across, ui_->plot_up,
                                ui_->plot_cut_from, ui_->plot_cut_to}) {
    connect(line, &QLineEdit::textEdited, this, &PlotPanel::apply);
  }
  for (const QCheckBox* box : findChildren<QCheckBox*>()) {
    connect(box, &QCheckBox::clicked, this, &PlotPanel::apply);
  }
  connect(ui_->plot_scale, &QComboBox::currentIndexChanged, this, &PlotPanel::apply);
  connect(ui_->plot_levels, &QSpinBox::valueChanged, this, &PlotPanel::apply);
  connect(&view, &SolutionView::picture_changed, this, &PlotPanel::follow_picture);
  view.plot().allow_cutting();
  connect(&view.plot(), &PicturePlot::cut_drawn, this, [this](const post::Cut& cut) {
    ui_->plot_cut->setChecked(true);
    show_cut(cut);
    apply();
  });
  follow_picture();
}

PlotPanel::~PlotPanel() = default;

void PlotPanel::follow_picture() {
  const std::shared_ptr<const LabelledPicture>& shown = view_.picture();
  const bool map = shown && shown->picture.is_map();
  for (QWidget* control : std::initializer_list<QWidget*>{
           ui_->plot_scale, ui_->plot_contours, ui_->plot_levels, ui_->plot_arrows,
           ui_->plot_streamlines, ui_->plot_across, ui_->plot_up, ui_->plot_cut, ui_->plot_cut_from,
           ui_->plot_cut_to}) {
    control->setEnabled(map);
  }
  const auto time = shown ? shown->job->system.equations.time_input() : std::nullopt;
  ui_->plot_all_times->setEnabled(time && time != shown->request.across &&
                                  time != shown->request.up);
  if (map) {
    suggest(*shown);
  } else if (suggested_for_.isEmpty()) {
    ui_->plot_across_label->setText(tr("Vector"));
  }
}

void PlotPanel::suggest(const LabelledPicture& shown) {
  const problem::Equations& equations = shown.job->system.equations;
  const QStringList subject{shown.input_name(shown.request.across),
                            shown.input_name(shown.request.up),
                            to_qt(core::join(equations.fields))};
  for (FormulaAssist* assist : assists_) {
    assist->set_scope(editing_scope(equations));
  }
  if (std::exchange(suggested_for_, subject) == subject) {
    return;
  }
  ui_->plot_across_label->setText(tr("Along %1").arg(subject[0]));
  ui_->plot_up_label->setText(tr("Along %1").arg(subject[1]));
  ui_->plot_across->setText(usual_component(equations, shown.request.across));
  ui_->plot_up->setText(usual_component(equations, shown.request.up));
  const auto& [across, up] = shown.picture.map.spans;
  const double middle = std::midpoint(up.min, up.max);
  show_cut({{across.min, middle}, {across.max, middle}});
  apply();
}

void PlotPanel::show_cut(const post::Cut& cut) {
  const auto text = [](const post::Point& point) {
    return QString("%1, %2").arg(point[0], 0, 'g', 8).arg(point[1], 0, 'g', 8);
  };
  ui_->plot_cut_from->setText(text(cut.from));
  ui_->plot_cut_to->setText(text(cut.to));
}

void PlotPanel::apply() {
  PictureOptions options{
      {.range_over_time = ui_->plot_all_times->isChecked(),
       .contours = ui_->plot_contours->isChecked() ? ui_->plot_levels->value() : 0,
       .vector = {to_std(ui_->plot_across->text()), to_std(ui_->plot_up->text())},
       .arrows = ui_->plot_arrows->isChecked(),
       .streamlines = ui_->plot_streamlines->isChecked()},
      {.min = typed_number(ui_->plot_min->text()), .max = typed_number(ui_->plot_max->text())}};
  if (ui_->plot_scale->currentIndex() > 0) {
    options.style.scale = static_cast<ColourScale>(ui_->plot_scale->currentIndex() - 1);
  }
  const std::optional<post::Point> from = typed_point(ui_->plot_cut_from->text());
  const std::optional<post::Point> to = typed_point(ui_->plot_cut_to->text());
  if (ui_->plot_cut->isChecked() && from && to && from != to) {
    options.extras.cut = {*from, *to};
  }
  QString fault;
  if (ui_->plot_cut->isChecked() && !options.extras.cut) {
    fault = tr("A cut needs two different points, each of two numbers.");
  } else if (ui_->plot_min->text().isEmpty() == options.style.min.has_value() ||
             ui_->plot_max->text().isEmpty() == options.style.max.has_value()) {
    fault = tr("An end of the range is a number, or empty.");
  }
  ui_->plot_note->set_tone(fault.isEmpty() ? Tone::muted : Tone::error);
  ui_->plot_note->setText(fault.isEmpty() ? tr("Drag across the map to cut it.") : fault);
  view_.set_options(options);
}

}  // namespace ansatz::gui
