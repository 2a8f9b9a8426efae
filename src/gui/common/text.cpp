#include "gui/common/text.h"

#include <QCoreApplication>

namespace ansatz::gui {

std::string translated_pattern(const char* pattern) {
  return to_std(QCoreApplication::translate("core", pattern));
}

QString translated(const core::Text& text) {
  return to_qt(text.str(translated_pattern));
}

QString translated(const core::Diagnostics& diagnostics) {
  QStringList lines;
  for (const core::Diagnostic& diagnostic : diagnostics) {
    lines.append(translated(diagnostic.text()));
  }
  return lines.join('\n');
}

QString to_qt(const std::string& text) {
  return QString::fromStdString(text);
}

QString to_qt(const std::filesystem::path& path) {
  return QString::fromStdString(path.string());
}

std::string to_std(const QString& text) {
  return text.toStdString();
}

std::filesystem::path to_path(const QString& text) {
  return text.toStdString();
}

QString plain_tooltip(const QString& text) {
  if (text.isEmpty()) {
    return {};
  }
  return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plain_caption(const QString& text) {
  return QString(text).replace("&", "&&");
}

QMessageBox* show_message(QWidget* parent, QMessageBox::Icon icon, const QString& heading,
                          const QString& text, QMessageBox::StandardButtons buttons) {
  // A box cannot scroll, so a long list goes behind its Details button.
  constexpr int most_lines = 16;
  constexpr int most_letters = 2000;
  const QString shown = text.section('\n', 0, most_lines - 1).left(most_letters);

  auto* box = new QMessageBox(icon, QCoreApplication::applicationName(), {}, buttons, parent);
  box->setObjectName("message");
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setTextFormat(Qt::PlainText);
  box->setText(heading + "\n\n" + shown + (shown == text ? "" : "\n…"));
  if (shown != text) {
    box->setDetailedText(text);
  }
  box->open();
  return box;
}

core::Diagnostics faults_of(const std::function<void()>& action) {
  try {
    action();
    return {};
  } catch (const core::Error& error) {
    return error.diagnostics();
  } catch (const std::bad_alloc&) {
    return {{.message = core::tr(
                 "out of memory; use fewer points, smaller batches or a smaller network")}};
  } catch (const std::exception& error) {
    return {{.message = core::Text::plain(error.what())}};
  }
}

QString fault_of(const std::function<void()>& action) {
  return translated(faults_of(action));
}

bool attempt(QWidget* parent, const QString& heading, const std::function<void()>& action) {
  const QString fault = fault_of(action);
  if (!fault.isEmpty()) {
    show_message(parent, QMessageBox::Warning, heading, fault);
  }
  return fault.isEmpty();
}

}  // namespace ansatz::gui
