// Generates docs/settings.md from the descriptors, and fails while the page differs from that.
// With ANSATZ_UPDATE_DOCS=1 it rewrites the page first.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/descriptor.h"
#include "io/file.h"
#include "io/json.h"
#include "project/json_schema.h"
#include "project/project.h"
#include "support/suite.h"

namespace ansatz::project {
namespace {

constexpr auto settings_preface = R"(# Settings

Every key of a project file. The window edits the same settings, with the same words as tooltips,
and `ansatz-cli train --set training.stages.0.epochs=100` overrides one by its path. In the paths
below, `N` stands for a position in a list, from 0. A key that is left out takes its default. A
default in italics is what leaving the key out, or `null`, means. A formula is a number, or a text
that computes one.

This page is generated from the descriptors in the source. After changing one, run
`ANSATZ_UPDATE_DOCS=1 build/tests/ansatz-test-project settings_page`.
)";

std::string markdown_escaped(const core::Text& text) {
  std::string escaped;
  for (const char letter : text.str()) {
    escaped += std::string_view("|*_<\\").find(letter) == std::string_view::npos ? "" : "\\";
    escaped += letter;
  }
  return escaped;
}

std::string range_words(const core::Limits& limits) {
  std::vector<std::string> ends;
  if (std::isfinite(limits.min)) {
    ends.push_back((limits.above_min ? "> " : "≥ ") + core::number_text(limits.min));
  }
  if (std::isfinite(limits.max)) {
    ends.push_back((limits.below_max ? "< " : "≤ ") + core::number_text(limits.max));
  }
  return core::join(ends, " and ");
}

std::string default_words(const core::Property& property) {
  if (property.required) {
    return "required";
  }
  if (property.initial.is_null()) {
    return fmt::format("*{}*", property.unset.empty() ? "none" : markdown_escaped(property.unset));
  }
  if (property.schema->form == core::Form::record) {
    return "its keys' defaults";
  }
  std::string text = io::json_text(property.initial);
  std::erase(text, '\n');
  return "`" + text + "`";
}

bool described_alike(const core::Property& one, const core::Property& other) {
  return one.key == other.key && one.help.str() == other.help.str() &&
         one.initial == other.initial && one.schema == other.schema &&
         range_words(one.limits) == range_words(other.limits);
}

// One section for each record and each family, where a walk from the root first meets it.
class SettingsPage {
 public:
  explicit SettingsPage(const core::Schema& root) { link(root, ""); }

  [[nodiscard]] std::string text() const {
    std::string all = settings_preface;
    for (const Section& section : sections_) {
      all += section.text;
    }
    return all;
  }

 private:
  struct Section {
    const core::Properties* described;  // of the record, or of the family's first type
    std::string path;
    std::string text;
  };

  std::string link(const core::Schema& schema, const std::string& path) {
    const bool record = schema.form == core::Form::record;
    const auto* described = record ? &schema.properties() : &schema.family().front().properties;
    const std::size_t place =
        std::ranges::find(sections_, described, &Section::described) - sections_.begin();
    if (place == sections_.size()) {
      sections_.push_back({described, path});
      const std::string body = record ? table(schema.properties(), path) : family(schema, path);
      sections_[place].text =
          fmt::format("\n## {}\n{}", path.empty() ? "The project" : "`" + path + "`", body);
    }
    std::string anchor = QString::fromStdString(sections_[place].path).toLower().toStdString();
    std::erase(anchor, '.');
    return fmt::format("[{}](#{})", record ? "object" : "typed object", anchor);
  }

  std::string form_words(const core::Schema& schema, const std::string& path) {
    std::vector<std::string> choices;
    switch (schema.form) {
      case core::Form::flag:
        return "`true` or `false`";
      case core::Form::integer:
        return "whole number";
      case core::Form::number:
        return "number";
      case core::Form::text:
        return "text";
      case core::Form::formula:
        return "formula";
      case core::Form::choice:
        for (const core::Choice& choice : schema.choices) {
          choices.push_back("`" + choice.name + "`");
        }
        return core::join(choices);
      case core::Form::list:
        return "list of " + form_words(schema.element(), core::child(path, "N"));
      case core::Form::named:
        return "name to " + form_words(schema.element(), core::child(path, "NAME"));
      default:
        return link(schema, path);
    }
  }

  std::string table(const core::Properties& properties, const std::string& path) {
    std::string rows;
    for (const core::Property& property : properties) {
      const std::string range = range_words(property.limits);
      rows += fmt::format("| `{}` | {}{}{} | {} | {} |\n", property.key,
                          form_words(*property.schema, core::child(path, property.key)),
                          range.empty() ? "" : " ", range, default_words(property),
                          markdown_escaped(property.help));
    }
    return rows.empty() ? "" : "\n| key | value | default | meaning |\n|---|---|---|---|\n" + rows;
  }

  // The keys that all types share are listed once, and so are those of neighbours that are alike.
  std::string family(const core::Schema& schema, const std::string& path) {
    const core::Family& types = schema.family();
    std::string text = "\n| `type` | meaning |\n|---|---|\n";
    core::Properties shared = types.front().properties;
    for (const core::Type& type : types) {
      text += fmt::format("| `{}` | {} |\n", type.name, markdown_escaped(type.help));
      std::erase_if(shared, [&type](const core::Property& property) {
        const core::Property* own = core::find_property(type.properties, property.key);
        return own == nullptr || !described_alike(*own, property);
      });
    }
    text += shared.empty() ? "" : "\nKeys of every type:\n" + table(shared, path);

    std::vector<std::pair<std::string, std::string>> groups;  // names, table
    for (const core::Type& type : types) {
      core::Properties own = type.properties;
      std::erase_if(own, [&shared](const core::Property& property) {
        return core::find_property(shared, property.key) != nullptr;
      });
      const std::string keys = table(own, path);
      if (!groups.empty() && groups.back().second == keys) {
        groups.back().first += ", `" + type.name + "`";
      } else if (!keys.empty()) {
        groups.emplace_back("`" + type.name + "`", keys);
      }
    }
    for (const auto& [names, keys] : groups) {
      text += fmt::format("\nKeys of {}:\n{}", names, keys);
    }
    return text;
  }

  std::vector<Section> sections_;
};

// Every property below the schema, found without the page's help.
void collect_described(const core::Schema& schema, std::set<const core::Property*>& found) {
  const auto visit = [&found](const core::Properties& properties) {
    for (const core::Property& property : properties) {
      if (found.insert(&property).second) {
        collect_described(*property.schema, found);
      }
    }
  };
  if (schema.element != nullptr) {
    collect_described(schema.element(), found);
  } else if (schema.properties != nullptr) {
    visit(schema.properties());
  } else if (schema.family != nullptr) {
    for (const core::Type& type : schema.family()) {
      visit(type.properties);
    }
  }
}

}  // namespace

class SettingsPageTest : public QObject {
  Q_OBJECT

 private slots:
  void the_page_is_up_to_date() {
    const std::filesystem::path file = ANSATZ_SOURCE_DIR "/docs/settings.md";
    const std::string generated = SettingsPage(core::schema_of<Project>()).text();
    if (qEnvironmentVariableIntValue("ANSATZ_UPDATE_DOCS") == 1) {
      io::write_file(file, generated);
    }
    QVERIFY2(io::read_file(file) == generated,
             "docs/settings.md is out of date; run this test with ANSATZ_UPDATE_DOCS=1");
  }

  void the_json_schema_has_the_same_rules() {
    const core::Value schema = json_schema();
    QVERIFY(schema.at("required") == core::Value(core::Value::List{"format", "problem"}));
    const core::Value& share = schema.at("$defs.project_training_split.properties.train");
    QVERIFY(share.at("type") == "number" && share.at("minimum") == 0 && share.at("maximum") == 1);
  }

  void every_key_is_explained_on_the_page() {
    const std::string page = SettingsPage(core::schema_of<Project>()).text();
    std::set<const core::Property*> properties;
    collect_described(core::schema_of<Project>(), properties);
    for (const core::Property* property : properties) {
      const std::string ending =
          default_words(*property) + " | " + markdown_escaped(property->help);
      QVERIFY2(!property->help.empty(), property->key.c_str());
      QVERIFY2(page.find("| `" + property->key + "` |") != std::string::npos &&
                   page.find(ending) != std::string::npos,
               property->key.c_str());
    }
    VERIFY_CONTAINS(page, "| `batch_size` | whole number ≥ 1 | *full batch* |");
    VERIFY_CONTAINS(page, "| `train` | number ≥ 0 and ≤ 1 | `0.7` |");
  }
};

ANSATZ_SUITE(SettingsPageTest)

}  // namespace ansatz::project

#include "settings_page_test.moc"
