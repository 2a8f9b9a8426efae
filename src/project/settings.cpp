#include "project/settings.h"

#include <algorithm>
#include <ranges>

#include "core/descriptor.h"
#include "io/json.h"

namespace ansatz::project {
namespace {

bool is_position(std::string_view step) {
  return step.find_first_not_of("0123456789") == std::string_view::npos;
}

// By entry, the name that a key may use for it; empty where it must go by its position.
std::vector<std::string> entry_names(const core::Value::List& entries) {
  std::vector<std::string> names;
  std::map<std::string, int> uses;
  for (const core::Value& entry : entries) {
    const core::Value& name = entry.at(entry.find("id") != nullptr ? "id" : "name");
    ++uses[names.emplace_back(name.is<std::string>() ? name.as<std::string>() : "")];
  }
  for (std::string& name : names) {
    if (uses[name] > 1 || is_position(name) || name.find_first_of(".=+") != std::string::npos) {
      name.clear();
    }
  }
  return names;
}

bool has_parts(const core::Schema& schema) {
  using enum core::Form;
  return schema.form == record || schema.form == variant || schema.form == named ||
         (schema.form == list && has_parts(schema.element()));
}

std::string edges_text(const core::Value& edges) {
  std::vector<std::string> arrows;
  for (const model::Edge& edge : core::from_value<std::vector<model::Edge>>(edges)) {
    arrows.push_back(edge.from + (edge.output.empty() ? "" : "." + edge.output) + " → " + edge.to);
  }
  return core::join(arrows);
}

class SettingLister {
 public:
  std::vector<Setting> settings;

  void add(const core::Schema& schema, const Setting& place, const core::Text& unset = {}) {
    const core::Value& value = place.value;
    if (value.is_null() || !has_parts(schema)) {
      add_leaf(place, schema.form, value.is_null() ? unset : value_in_words(schema, value));
    } else if (&schema == &core::schema_of<std::vector<model::Edge>>()) {
      add_leaf(place, schema.form, core::Text::plain(edges_text(value)));
    } else if (schema.form == core::Form::list) {
      add_entries(schema.element(), place);
    } else if (schema.form == core::Form::named) {
      for (const auto& [name, entry] : value.as<core::Value::Object>()) {
        add(schema.element(), below(place, name, core::Text::plain(name), entry));
      }
    } else {
      add_members(schema, place);
    }
  }

 private:
  static Setting below(const Setting& place, const std::string& step, const core::Text& label,
                       const core::Value& value) {
    return {core::child(place.key, step),
            place.label.empty() ? label : core::tr("%1 › %2").with(place.label, label), value};
  }

  static core::Text value_in_words(const core::Schema& schema, const core::Value& value) {
    if (value.is<bool>()) {
      return value.as<bool>() ? core::tr("yes") : core::tr("no");
    }
    for (const core::Choice& choice : schema.choices) {
      if (value == core::Value(choice.name)) {
        return choice.label;
      }
    }
    return core::Text::plain(setting_text(value));
  }

  void add_leaf(const Setting& place, core::Form form, const core::Text& shown) {
    settings.push_back({place.key, place.label, place.value, shown, form});
  }

  void add_entries(const core::Schema& schema, const Setting& place) {
    const auto& entries = place.value.as<core::Value::List>();
    const std::vector<std::string> names = entry_names(entries);
    for (std::size_t index = 0; index < entries.size(); ++index) {
      const bool named = !names[index].empty();
      add(schema, below(place, named ? names[index] : std::to_string(index),
                        core::Text::plain(named ? names[index] : std::to_string(index + 1)),
                        entries[index]));
    }
  }

  void add_members(const core::Schema& schema, const Setting& place) {
    if (schema.form == core::Form::variant) {
      const core::Value& type = place.value.at("type");
      add_leaf(below(place, "type", core::tr("Type"), type), core::Form::choice,
               core::find_type(schema.family(), type.as<std::string>())->label);
    }
    for (const core::Property& property : *core::properties_of(schema, place.value)) {
      const core::Value& member = place.value.at(property.key);
      const bool in_key = member.is<std::string>() &&
                          (property.key == "id" || property.key == "name") &&
                          place.key.ends_with("." + member.as<std::string>());
      if (property.key != "position" && property.key != "format" && !in_key &&
          (!member.is_null() || property.schema->optional)) {
        add(*property.schema, below(place, property.key, property.label, member), property.unset);
      }
    }
  }
};

// Gives the variant at `path` another type, and keeps the keys that this type has too.
void change_type(core::Value& root, std::string_view path, const core::Value& type) {
  const core::Schema* schema = core::schema_at(core::schema_of<Project>(), root, path);
  core::Value changed = core::Value::Object{{"type", type}};
  const core::Properties* kept = schema != nullptr && schema->form == core::Form::variant
                                     ? core::properties_of(*schema, changed)
                                     : nullptr;
  if (kept == nullptr) {
    return;
  }
  for (const core::Property& property : *kept) {
    if (const core::Value* member = root.at(path).find(property.key)) {
      changed.set(property.key, *member);
    }
  }
  root.set(path, std::move(changed));
}

}  // namespace

std::vector<Setting> list_settings(const Project& project) {
  SettingLister lister;
  lister.add(core::schema_of<Project>(), {.value = project_value(project)});
  return std::move(lister.settings);
}

std::string setting_text(const core::Value& value) {
  if (value.is<std::string>()) {
    return value.as<std::string>();
  }
  std::string line;
  bool indent = false;
  for (const char letter : io::json_text(value)) {
    if (!indent || letter != ' ') {
      indent = letter == '\n';
      line += indent ? ' ' : letter;
    }
  }
  return line.erase(line.find_last_not_of(' ') + 1);
}

core::Value setting_value(std::string_view text, std::string_view key) {
  try {
    return io::parse_json(text, key);
  } catch (const core::InputError&) {
    if (text.starts_with('{') || text.starts_with('[')) {
      throw;
    }
    return std::string(text);
  }
}

std::string path_of_key(const core::Value& project, std::string_view key) {
  std::string path;
  for (const auto part : std::views::split(key, '.')) {
    std::string step(part.begin(), part.end());
    const core::Value& holder = project.at(path);
    if (holder.is<core::Value::List>() && !is_position(step)) {
      std::vector<std::string> names = entry_names(holder.as<core::Value::List>());
      const std::size_t position = std::ranges::find(names, step) - names.begin();
      if (position == names.size()) {
        std::erase(names, "");
        throw core::InputError(
            {path},
            names.empty()
                ? core::tr("its entries go by position, from 0, so \"%1\" is none").with(step)
                : core::tr("it has no \"%1\"; its entries are %2").with(step, core::join(names)));
      }
      step = std::to_string(position);
    }
    path = core::child(path, step);
  }
  return path;
}

void apply_setting(Project& project, std::string_view key, core::Value setting) {
  core::Value value = project_value(project);
  const std::string path = path_of_key(value, key);
  if (path.ends_with(".type") && value.at(path) != setting) {
    change_type(value, path.substr(0, path.rfind('.')), setting);
  }
  value.set(path, std::move(setting));
  project = read_project(value);
}

void apply_setting(Project& project, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == 0 || equals == std::string_view::npos) {
    throw core::InputError(
        core::tr("\"%1\" is not a setting; write it as training.seed=1").with(assignment));
  }
  const std::string_view key = assignment.substr(0, equals);
  apply_setting(project, key, setting_value(assignment.substr(equals + 1), key));
}

}  // namespace ansatz::project
