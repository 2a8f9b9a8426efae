// New, Open and Save, with the questions that keep them from losing work.
#pragma once

#include <QObject>
#include <QStringList>
#include <QTimer>

#include <filesystem>
#include <functional>
#include <string>

namespace ansatz::gui {

class Document;
class RunQueue;
class Session;

class ProjectFiles final : public QObject {
  Q_OBJECT

 public:
  using Next = std::function<void()>;

  ProjectFiles(Document& document, Session& session, RunQueue& queue, QWidget& window);

  // Opens the assistant.
  void create();
  // Asks for a file or folder of this type of source, and starts a project on it.
  void create_from_data(const std::string& type);
  // The file holds `sparse` rows with labels, or else samples of any type.
  void create_on(const std::filesystem::path& picked, bool sparse);
  void open_example(const QString& name);
  void open(const std::filesystem::path& file);
  void ask_and_open();
  // `then` follows only a successful save.
  void save(const Next& then = {});
  void save_as(const Next& then = {});

  // Whether giving up the project now would cut off a run, or lose its queue, edits or an unsaved
  // one's runs.
  [[nodiscard]] bool work_at_stake() const;
  // Calls `then` once the user has settled all that; never, if they cancel.
  void settle(const Next& then);

  // The latest first.
  [[nodiscard]] static QStringList recent();
  void clear_recent();

 signals:
  void recent_changed();
  void written(const std::filesystem::path& file);

 private:
  [[nodiscard]] bool unsaved_runs() const;
  void notice_change();
  void offer_to_locate();
  void locate(const std::string& lost, const std::filesystem::path& found);
  void settle_changes(const Next& then);
  void write(const std::filesystem::path& file, const Next& then);
  void set_recent(const std::filesystem::path& file, bool listed);

  Document& document_;
  Session& session_;
  RunQueue& queue_;
  QWidget& window_;
  Next after_stop_;
  QTimer watch_timer_;
  std::filesystem::file_time_type noticed_;  // the change on disk that the user has heard of
};

}  // namespace ansatz::gui
