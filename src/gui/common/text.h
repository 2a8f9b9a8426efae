// Text between Qt and the other modules, and ways to show users' words without reading them as
// HTML.
#pragma once

#include <QMessageBox>
#include <QString>

#include <filesystem>
#include <functional>
#include <string>

#include "core/diagnostic.h"

namespace ansatz::gui {

std::string translated_pattern(const char* pattern);
QString translated(const core::Text& text);

// One line for each, with its place.
QString translated(const core::Diagnostics& diagnostics);

// Of an enum that has choices_of().
template <class Enum>
QString choice_label(Enum choice) {
  return translated(choices_of(choice).at(static_cast<std::size_t>(choice)).label);
}

// All of these are UTF-8.
QString to_qt(const std::string& text);
QString to_qt(const std::filesystem::path& path);
std::string to_std(const QString& text);
std::filesystem::path to_path(const QString& text);

// For setToolTip(): shows `text` letter for letter, wrapped.
QString plain_tooltip(const QString& text);

// For a menu or a button, where "&" would mark a shortcut.
QString plain_caption(const QString& text);

// A window-modal box of plain text, named "message". It is already open, and deletes itself.
QMessageBox* show_message(QWidget* parent, QMessageBox::Icon icon, const QString& heading,
                          const QString& text,
                          QMessageBox::StandardButtons buttons = QMessageBox::Ok);

// Both run `action`, and return why it threw; empty if it did not.
core::Diagnostics faults_of(const std::function<void()>& action);
QString fault_of(const std::function<void()>& action);

// Runs `action`. If that throws, shows why under `heading` and returns false.
bool attempt(QWidget* parent, const QString& heading, const std::function<void()>& action);

}  // namespace ansatz::gui
