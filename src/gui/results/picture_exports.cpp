#include "gui/results/picture_exports.h"

#include <QMenu>
#include <QProgressDialog>

#include <cmath>

#include "gui/common/copying.h"
#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/plots/figures.h"
#include "gui/results/solution_view.h"
#include "io/file.h"
#include "post/values.h"

namespace ansatz::gui {
namespace {

// NAME.png gives NAME_000.png, NAME_001.png, ...
std::filesystem::path frame_file(const std::filesystem::path& named, int frame) {
  return named.parent_path() /
         (named.stem().string() + to_std(QString("_%1.png").arg(frame, 3, 10, QChar('0'))));
}

// A plot can be drawn only on the window's thread, so each frame goes back and forth: the worker
// writes the one before and computes the next.
class FrameWriter final : public QProgressDialog {
 public:
  FrameWriter(SolutionView& view, std::filesystem::path named, std::function<void()> done)
      : QProgressDialog(PictureExports::tr("Writing frames…"), PictureExports::tr("Cancel"), 0,
                        PictureExports::frame_count, &view),
        solutions_(view.solutions()),
        shown_(*view.picture()),
        style_(view.options().style),
        named_(std::move(named)),
        done_(std::move(done)) {
    setObjectName("waiting_dialog");
    setAutoReset(false);
    shown_.request.range_over_time = true;
    shown_.request.resolution = view.request().resolution;
    connect(this, &QProgressDialog::canceled, this, &QObject::deleteLater);
    proceed(0, {});
  }

 private:
  void proceed(int frame, const QImage& before) {
    const auto next = std::make_shared<LabelledPicture>(shown_);
    const auto work = [next, frame, before, solutions = solutions_, named = named_] {
      if (frame > 0) {
        io::write_file(frame_file(named, frame - 1), png_bytes(before));
      }
      if (frame < PictureExports::frame_count) {
        const std::size_t time = next->job->system.equations.time_input().value();
        const geometry::Interval& span = next->job->system.bounds[time];
        next->request.at[time] =
            std::lerp(span.min, span.max, frame / (PictureExports::frame_count - 1.0));
        next->picture = post::picture_of(*solutions, next->request);
      }
    };
    work_in_background(this, work, [this, next, frame](const QString& fault) {
      setValue(frame);
      if (fault.isEmpty() && frame < PictureExports::frame_count) {
        plot_.show_picture(next, style_);
        proceed(frame + 1, figure_image(plot_));
        return;
      }
      deleteLater();
      if (fault.isEmpty()) {
        done_();
      } else {
        show_message(parentWidget(), QMessageBox::Warning,
                     PictureExports::tr("The frames could not be written."), fault);
      }
    });
  }

  Solutions solutions_;
  LabelledPicture shown_;
  PictureStyle style_;
  std::filesystem::path named_;
  std::function<void()> done_;
  PicturePlot plot_;
};

}  // namespace

PictureExports::PictureExports(const Document& document, SolutionView& view, QMenu& menu)
    : QObject(&view), document_(document), view_(view) {
  const auto add = [&](const char* name, const QString& text,
                       const std::function<void()>& command) {
    actions_.append(menu.addAction(text, this, command));
    actions_.back()->setObjectName(name);
    return actions_.back();
  };
  add("export_figure", tr("&Figure as PNG, SVG or PDF…"), [this] {
    ask_to_save_figure(view_.plot(), document_.suggested_stem(),
                       [this](const std::filesystem::path& file) { emit written(file); });
  });
  frames_ = add("export_frames", tr("&Animation as Frames…"), [this] {
    ask_file_to_save(&view_,
                     {tr("Name of the Frames"),
                      {tr("PNG pictures") + " (*.png)"},
                      document_.suggested_stem() += ".png"},
                     [this](const std::filesystem::path& file, int) { write_frames(file); });
  });
  add("export_values", tr("&Values as CSV…"), [this] { write_table(false); });
  cut_ = add("export_cut", tr("&Cut as CSV…"), [this] { write_table(true); });
  add("export_vtk", tr("Values as VT&K…"), [this] {
    write_values(tr("VTK grids"), "vtu", [solutions = view_.solutions(), shown = view_.picture()] {
      return post::vtk_file(solutions->front(), shown->request);
    });
  });
  connect(&view, &SolutionView::picture_changed, this, &PictureExports::update_actions);
  update_actions();
}

void PictureExports::update_actions() {
  const std::shared_ptr<const LabelledPicture>& shown = view_.picture();
  for (QAction* action : actions_) {
    action->setVisible(shown != nullptr);
  }
  if (shown) {
    const std::optional<std::size_t> time = shown->job->system.equations.time_input();
    frames_->setEnabled(time && time != shown->request.across && time != shown->request.up);
    cut_->setEnabled(shown->picture.is_map() && shown->request.cut);
  }
}

void PictureExports::write_table(bool cut) {
  write_values(tr("CSV tables"), "csv",
               [solutions = view_.solutions(), shown = view_.picture(), cut] {
                 return io::csv_text(post::picture_table(solutions->front(), shown->request, cut));
               });
}

void PictureExports::write_values(const QString& filter, const std::string& ending,
                                  const std::function<std::string()>& bytes) {
  ask_file_to_save(&view_,
                   {tr("Save Values"),
                    {filter + " (*." + to_qt(ending) + ")"},
                    document_.suggested_stem() += "_values." + ending},
                   [this, bytes](const std::filesystem::path& file, int) {
                     attempt_with_bar(
                         &view_, tr("Writing values…"), tr("The values could not be written."),
                         [file, bytes] { io::write_file(file, bytes()); },
                         [this, file] { emit written(file); });
                   });
}

void PictureExports::write_frames(const std::filesystem::path& first) {
  const auto start = [this, first] {
    if (view_.picture()) {
      (new FrameWriter(view_, first, [this, first] {
        emit written(frame_file(first, 0));
      }))->show();
    }
  };
  if (exists(frame_file(first, 0))) {
    confirm(&view_, tr("Replace the frames?"),
            tr("%1 is there already.").arg(to_qt(frame_file(first, 0).filename())), tr("Replace"),
            start);
  } else {
    start();
  }
}

}  // namespace ansatz::gui
