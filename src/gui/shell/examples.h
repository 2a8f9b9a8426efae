// The examples of the gallery. Each is resources/examples/NAME.ansatz, with NAME.png.
#pragma once

#include <QString>

#include <filesystem>
#include <vector>

#include "project/project.h"

namespace ansatz::gui {

struct Example {
  QString name;
  QString title;
  QString summary;
  QString package;  // Debian's, if its samples come from one

  [[nodiscard]] QString picture() const { return ":/examples/" + name + ".png"; }
  // The longer explanation in the project file, translated.
  [[nodiscard]] QString description() const;
  // Whether it names a file of its package that is not below `root`.
  [[nodiscard]] bool lacks_package(const std::filesystem::path& root = "/") const;
};

struct ExampleTopic {
  QString title;
  std::vector<Example> examples;
};

std::vector<ExampleTopic> example_topics();

// Those of every topic, in order.
std::vector<Example> examples();

// The files that it carries are unpacked into the application's own folder. Those that it names by
// an absolute path are the user's to install. Throws Error.
project::Project load_example(const QString& name);

}  // namespace ansatz::gui
