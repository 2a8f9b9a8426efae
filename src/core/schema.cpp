#include "core/schema.h"

#include <algorithm>
#include <cmath>

namespace ansatz::core {
namespace {

// Whole numbers travel as doubles, which are exact up to here.
constexpr double largest_whole_number = 9007199254740992.0;

template <class Item>
std::vector<std::string> names_in(const std::vector<Item>& items, std::string Item::*name) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Item& item : items) {
    names.push_back(item.*name);
  }
  return names;
}

// What was expected, or nothing if the value has the right form.
Text expectation(Form form, const Value& value) {
  switch (form) {
    case Form::flag:
      return value.is<bool>() ? Text() : core::tr("expected true or false");
    case Form::integer:
      if (!value.is<double>() || value.as<double>() != std::floor(value.as<double>())) {
        return core::tr("expected a whole number");
      }
      return std::abs(value.as<double>()) < largest_whole_number
                 ? Text()
                 : core::tr("the number is too large");
    case Form::number:
      return value.is<double>() ? Text() : core::tr("expected a number");
    case Form::formula:
      return value.is<double>() || value.is<std::string>()
                 ? Text()
                 : core::tr("expected a number, or a formula in quotes");
    case Form::text:
    case Form::choice:
      return value.is<std::string>() ? Text() : core::tr("expected a text in quotes");
    case Form::list:
      return value.is<Value::List>() ? Text() : core::tr("expected a list in [ ]");
    default:
      return value.is<Value::Object>() ? Text() : core::tr("expected keys and values in { }");
  }
}

bool check_choice(const Value& value, const std::vector<std::string>& names,
                  const std::string& path, Diagnostics& diagnostics) {
  if (!value.is<std::string>()) {
    diagnostics.push_back({{path}, core::tr("expected one of: %1").with(join(names))});
    return false;
  }
  const auto& word = value.as<std::string>();
  if (std::ranges::find(names, word) == names.end()) {
    diagnostics.push_back(
        {{path},
         core::tr("unknown choice \"%1\"; did you mean \"%2\"? The choices are %3")
             .with(word, nearest(word, names), join(names))});
    return false;
  }
  return true;
}

void check_members(const Schema& schema, const Value& value, const std::string& path,
                   Diagnostics& diagnostics) {
  const Properties& properties = *properties_of(schema, value);
  std::vector<std::string> keys = names_in(properties, &Property::key);
  if (schema.form == Form::variant) {
    keys.emplace_back("type");
  }
  for (const auto& [key, member] : value.as<Value::Object>()) {
    if (const Property* property = find_property(properties, key)) {
      check_form(*property->schema, member, child(path, key), diagnostics);
    } else if (std::ranges::find(keys, key) == keys.end()) {
      diagnostics.push_back({{path},
                             core::tr("unknown key \"%1\"; the nearest known key is \"%2\"")
                                 .with(key, nearest(key, keys))});
    }
  }
  for (const Property& property : properties) {
    if (property.required && value.find(property.key) == nullptr) {
      diagnostics.push_back({{path}, core::tr("the key \"%1\" is missing").with(property.key)});
    }
  }
}

Text breach(const Limits& limits, double number) {
  if (!std::isfinite(number)) {
    return core::tr("must be a finite number");
  }
  if (limits.above_min && number <= limits.min) {
    return core::tr("must be greater than %1, but is %2").with(limits.min, number);
  }
  if (number < limits.min) {
    return core::tr("must be at least %1, but is %2").with(limits.min, number);
  }
  if (limits.below_max && number >= limits.max) {
    return core::tr("must be less than %1, but is %2").with(limits.max, number);
  }
  if (number > limits.max) {
    return core::tr("must be at most %1, but is %2").with(limits.max, number);
  }
  return {};
}

// Calls visit(key, element) for the elements of a list or of a named collection.
template <class Visit>
void for_elements(const Value& value, Visit visit) {
  if (value.is<Value::List>()) {
    std::size_t position = 0;
    for (const Value& element : value.as<Value::List>()) {
      visit(std::to_string(position++), element);
    }
  } else if (value.is<Value::Object>()) {
    for (const auto& [key, element] : value.as<Value::Object>()) {
      visit(key, element);
    }
  }
}

void check_range(const Schema& schema, const Limits& limits, const Value& value,
                 const std::string& path, Diagnostics& diagnostics) {
  if (value.is<double>()) {
    if (Text message = breach(limits, value.as<double>()); !message.empty()) {
      diagnostics.push_back({{path}, std::move(message)});
    }
  } else if (schema.element != nullptr) {
    for_elements(value, [&](const std::string& key, const Value& element) {
      check_range(schema.element(), limits, element, child(path, key), diagnostics);
    });
  } else if (const Properties* properties = properties_of(schema, value)) {
    for (const Property& property : *properties) {
      if (const Value* member = value.find(property.key)) {
        check_range(*property.schema, property.limits, *member, child(path, property.key),
                    diagnostics);
      }
    }
  }
}

bool is_blank(const Value& value) {
  return value.is_null() || value == Value("") || value == Value(Value::List()) ||
         value == Value(Value::Object());
}

}  // namespace

const Type* find_type(const Family& family, std::string_view name) {
  const auto found = std::ranges::find(family, name, &Type::name);
  return found == family.end() ? nullptr : &*found;
}

const Property* find_property(const Properties& properties, std::string_view key) {
  const auto found = std::ranges::find(properties, key, &Property::key);
  return found == properties.end() ? nullptr : &*found;
}

const Properties* properties_of(const Schema& schema, const Value& value) {
  if (schema.form == Form::record) {
    return &schema.properties();
  }
  if (schema.form != Form::variant || !value.at("type").is<std::string>()) {
    return nullptr;
  }
  const Type* type = find_type(schema.family(), value.at("type").as<std::string>());
  return type == nullptr ? nullptr : &type->properties;
}

const Schema* schema_at(const Schema& schema, const Value& root, std::string_view path) {
  if (path.empty()) {
    return &schema;
  }
  const std::string_view key = path.substr(0, path.find('.'));
  const std::string_view rest = path.substr(std::min(path.size(), key.size() + 1));
  if (schema.element != nullptr) {
    return schema_at(schema.element(), root.at(key), rest);
  }
  const Properties* properties = properties_of(schema, root);
  const Property* property = properties == nullptr ? nullptr : find_property(*properties, key);
  return property == nullptr ? nullptr : schema_at(*property->schema, root.at(key), rest);
}

void check_form(const Schema& schema, const Value& value, const std::string& path,
                Diagnostics& diagnostics) {
  if (value.is_null() && schema.optional) {
    return;
  }
  if (Text expected = expectation(schema.form, value); !expected.empty()) {
    diagnostics.push_back({{path}, std::move(expected)});
  } else if (schema.form == Form::choice) {
    check_choice(value, names_in(schema.choices, &Choice::name), path, diagnostics);
  } else if (schema.element != nullptr) {
    for_elements(value, [&](const std::string& key, const Value& element) {
      check_form(schema.element(), element, child(path, key), diagnostics);
    });
  } else if (schema.form == Form::record ||
             (schema.form == Form::variant &&
              check_choice(value.at("type"), names_in(schema.family(), &Type::name),
                           child(path, "type"), diagnostics))) {
    check_members(schema, value, path, diagnostics);
  }
}

void check_limits(const Schema& schema, const Value& value, const std::string& path,
                  Diagnostics& diagnostics) {
  check_range(schema, {}, value, path, diagnostics);
}

Value write_record(const Properties& properties, const void* options) {
  Value::Object object;
  for (const Property& property : properties) {
    Value member = property.get(options);
    if (property.required || !is_blank(member) || member != property.initial) {
      object.emplace_back(property.key, std::move(member));
    }
  }
  return object;
}

void read_record(const Properties& properties, const Value& value, void* options) {
  for (const Property& property : properties) {
    if (const Value* member = value.find(property.key)) {
      property.set(options, *member);
    }
  }
}

Value write_variant(const Type& type, const Options& options) {
  Value::Object object =
      write_record(type.properties, dynamic_cast<const void*>(&options)).as<Value::Object>();
  const bool id_first = !object.empty() && object.front().first == "id";
  object.emplace(object.begin() + (id_first ? 1 : 0), "type", type.name);
  return object;
}

}  // namespace ansatz::core
