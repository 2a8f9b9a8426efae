#include "gui/results/report.h"

#include <QCoreApplication>
#include <QDateTime>

#include "gui/common/dialogs.h"
#include "gui/common/text.h"
#include "gui/formulas/formula_assist.h"
#include "gui/formulas/typeset.h"
#include "gui/plots/figures.h"
#include "gui/results/errors_panel.h"
#include "gui/results/html_page.h"
#include "gui/results/parity_plot.h"
#include "gui/runs/overlay_plot.h"
#include "gui/runs/run_text.h"
#include "gui/training/session.h"
#include "gui/training/status_text.h"
#include "io/file.h"
#include "project/settings.h"

namespace ansatz::gui {
namespace {

struct Report {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::Report)
};

constexpr std::size_t most_pictured_fields = 8;
constexpr std::size_t most_tabled_classes = 30;

// What is taken from the session when the report is asked for, and what a worker adds.
struct ReportMatter {
  run::RunFolder run;
  std::shared_ptr<const run::Job> job;
  QString status;
  QString verdict;
  std::vector<QStringList> figures;
  std::shared_ptr<const Evaluated> evaluated;
  Solutions solutions;
  PictureStyle style;  // of the first picture

  std::vector<LabelledPicture> pictures;
  run::Errors errors;
  std::shared_ptr<const RunCurves> curves;
  run::Notes notes;
};

void add_field_pictures(ReportMatter& matter) {
  const LabelledPicture own = matter.pictures.front();
  const std::vector<std::string>& fields = own.job->system.equations.fields;
  for (std::size_t field = 0; field < std::min(fields.size(), most_pictured_fields); ++field) {
    for (const post::Showing showing : {post::Showing::value, post::Showing::error}) {
      const post::PictureRequest request{fields[field],  showing,        own.request.across,
                                         own.request.up, own.request.at, own.request.resolution};
      const bool known =
          post::Quantity(own.job->system, fields[field]).truth() != post::Truth::none;
      const bool shown = own.request.quantity == fields[field] && own.request.showing == showing;
      if (!shown && (known || showing == post::Showing::value)) {
        matter.pictures.push_back(
            {post::picture_of(*matter.solutions, request), request, own.job, to_qt(fields[field])});
      }
    }
  }
}

void compute_report(ReportMatter& matter) {
  matter.notes = run::read_notes(matter.run);
  matter.curves = read_run_curves(matter.run);
  if (!matter.pictures.empty()) {
    add_field_pictures(matter);
    matter.errors = run::errors_of(matter.solutions->front());
  }
}

void add_equations(HtmlPage& page, const problem::Equations& equations) {
  const std::shared_ptr<const expr::Scope> scope = editing_scope(equations);
  const auto add = [&](const QString& label, const std::string& text) {
    page.add_formula(label, typeset_image(text, *scope), to_qt(text));
  };
  for (const problem::Condition& condition : equations.conditions) {
    add(Report::tr("%1, on %2").arg(to_qt(condition.name), to_qt(condition.domain)),
        condition.equation);
  }
  for (const auto& [label, formulas] : {std::pair(Report::tr("constant"), &equations.constants),
                                        {Report::tr("definition"), &equations.definitions},
                                        {Report::tr("exact solution"), &equations.exact}}) {
    for (const auto& [name, formula] : *formulas) {
      add(label, name + " = " + formula.text);
    }
  }
}

void add_pictures(HtmlPage& page, const ReportMatter& matter) {
  PicturePlot plot;
  for (const LabelledPicture& picture : matter.pictures) {
    const auto shown = std::make_shared<const LabelledPicture>(picture);
    const PictureStyle style = &picture == matter.pictures.data() ? matter.style : PictureStyle();
    plot.show_picture(shown, style);
    page.add_figure(figure_image(plot), picture.value_name());
    if (picture.picture.is_map() && !picture.picture.line.values.empty()) {
      PicturePlot cut;
      cut.show_cuts();
      cut.show_picture(shown, style);
      page.add_figure(figure_image(cut), Report::tr("%1 along the cut").arg(picture.value_name()));
    }
  }
}

void add_curves(HtmlPage& page, const std::shared_ptr<const RunCurves>& curves) {
  std::vector<OverlayLine> losses;
  std::vector<OverlayLine> metrics;
  std::vector<OverlayLine> unknowns;
  for (const CurveSeries& series : curves->series) {
    (series.is_metric()                          ? metrics
     : series.kind == CurveSeries::Kind::unknown ? unknowns
                                                 : losses)
        .push_back({curves, series, series.name});
  }
  OverlayPlot plot;
  for (const auto& [lines, name] : {std::pair(&losses, Report::tr("loss")),
                                    {&metrics, Report::tr("metrics")},
                                    {&unknowns, Report::tr("unknowns")}}) {
    if (!lines->empty()) {
      plot.show_lines(*lines, {.name = name, .log_values = lines == &losses});
      page.add_figure(figure_image(plot), Report::tr("%1 by step").arg(name));
    }
  }
}

void add_evaluation(HtmlPage& page, const Evaluated& evaluated) {
  for (const run::TargetEvaluation& target : evaluated.evaluation.targets) {
    const QString subject =
        Report::tr("%1 (%2)").arg(to_qt(target.name), samples_in_words(evaluated));
    if (target.classes.empty()) {
      ParityPlot plot;
      plot.show_target(target);
      page.add_figure(figure_image(plot), subject);
    } else if (target.classes.size() <= most_tabled_classes) {
      std::vector<QStringList> rows{{Report::tr("actual \\ predicted")}};
      for (std::size_t actual = 0; actual < target.classes.size(); ++actual) {
        rows[0].append(to_qt(target.classes[actual]));
        rows.push_back({to_qt(target.classes[actual])});
        for (const std::size_t count : target.confusion[actual]) {
          rows.back().append(QString::number(count));
        }
      }
      page.add_paragraph(subject);
      page.add_table(rows, true);
    }
  }
}

// Under a title for each part, such as a stage or a node.
void add_settings(HtmlPage& page, const project::Project& project) {
  std::vector<QStringList> rows;
  QString part;
  for (const project::Setting& setting : project::list_settings(project)) {
    const QString label = translated(setting.label);
    const QString value = translated(setting.shown);
    const qsizetype last = label.lastIndexOf(" › ");
    if (last < 0 || value.isEmpty()) {
      continue;
    }
    if (std::exchange(part, label.left(last)) != label.left(last)) {
      rows.push_back({part, {}});
    }
    rows.push_back({label.mid(last + 3), value});
  }
  page.add_table(rows, false);
}

HtmlPage report_page(const ReportMatter& matter) {
  const project::Project& project = matter.job->project;
  HtmlPage page(project.title.empty() ? Report::tr("Run %1").arg(run_name(matter.run))
                                      : to_qt(project.title));
  for (const QString& text : {to_qt(project.description), to_qt(matter.notes.name),
                              to_qt(matter.notes.note), matter.status, matter.verdict}) {
    page.add_paragraph(text);
  }
  if (project.on_equations()) {
    page.add_heading(Report::tr("Problem"));
    add_equations(page, project.equations());
  }
  page.add_heading(Report::tr("Results"));
  add_pictures(page, matter);
  if (matter.evaluated) {
    add_evaluation(page, *matter.evaluated);
  }
  add_curves(page, matter.curves);
  page.add_table(matter.figures, false);
  if (!matter.errors.fields.empty()) {
    page.add_heading(Report::tr("Errors"));
    page.add_table(error_rows(matter.errors), true);
  }
  page.add_heading(Report::tr("Settings"));
  add_settings(page, project);
  page.add_paragraph(
      Report::tr("Written by Ansatz %1 on %2.")
          .arg(QCoreApplication::applicationVersion(), QDate::currentDate().toString(Qt::ISODate)));
  return page;
}

}  // namespace

void write_report(const Session& session, SolutionView& view,
                  const std::vector<QStringList>& figures, const std::filesystem::path& file,
                  const std::function<void()>& then) {
  const auto matter = std::make_shared<ReportMatter>(
      ReportMatter{session.folder().value(), session.job(), run_ending_text(session),
                   translated(session.summary().value().verdict), figures, session.evaluated(),
                   view.solutions(), view.options().style});
  const QString activity = Report::tr("Writing the report…");
  const QString failure = Report::tr("The report could not be written.");
  std::optional<LabelledPicture> own;
  if (view.solutions()) {
    const post::PictureRequest request = view.picture() ? view.picture()->request : view.request();
    own = {{},
           request,
           view.solutions()->front().job,
           view.picture() ? view.picture()->name : to_qt(request.quantity)};
  }
  const auto compute = [matter, own] {
    if (own) {
      matter->pictures.push_back(*own);
      matter->pictures[0].picture = post::picture_of(*matter->solutions, own->request);
    }
    compute_report(*matter);
  };
  attempt_with_bar(&view, activity, failure, compute, [=, &view] {
    attempt_with_bar(
        &view, activity, failure,
        [page = report_page(*matter), file] { io::write_file(file, page.bytes()); }, then);
  });
}

}  // namespace ansatz::gui
