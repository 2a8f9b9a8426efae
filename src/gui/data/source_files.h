// Asking the user for files of samples, and making a source of one.
#pragma once

#include <QString>

#include <filesystem>
#include <functional>
#include <optional>

#include "data/source.h"

class QWidget;

namespace ansatz::gui {

class Document;

// Where dialogs for samples start: beside the project's first file of them, if it has one.
std::filesystem::path samples_folder(const Document& document);

using PathAnswer = std::function<void(const std::filesystem::path&)>;

// A dialog for what a source of this type reads: a table, an array file, a folder or, for
// "multilabel", sparse rows.
void ask_for_samples(QWidget* parent, const std::string& type, const QString& title,
                     const std::filesystem::path& start, const PathAnswer& then);
void ask_for_image(QWidget* parent, const QString& title, const std::filesystem::path& start,
                   const PathAnswer& then);

// Reads `name` on a worker, and gives `then` a source for it that keeps whatever still fits of
// `before`. A file that cannot be read is explained instead.
void find_source(QWidget* parent, const std::filesystem::path& folder, const std::string& name,
                 const std::optional<data::Source>& before,
                 const std::function<void(const data::Source&)>& then);

}  // namespace ansatz::gui
