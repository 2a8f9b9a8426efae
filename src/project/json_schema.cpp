#include "project/json_schema.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/descriptor.h"
#include "project/project.h"

namespace ansatz::project {
namespace {

using core::Value;

// Records and families may contain themselves, so each is defined once, under the key at which a
// walk from the root first meets it.
class JsonSchema {
 public:
  Value whole() {
    Value::Object root = members(Project::properties(), "project");
    root.emplace(root.begin(), "title", "Ansatz project");
    root.emplace(root.begin(), "$schema", "https://json-schema.org/draft/2020-12/schema");
    root.emplace_back("$defs", definitions_);
    return root;
  }

 private:
  static Value::Object number(const char* type, const core::Limits& limits) {
    Value::Object rules{{"type", type}};
    if (std::isfinite(limits.min)) {
      rules.emplace_back(limits.above_min ? "exclusiveMinimum" : "minimum", limits.min);
    }
    if (std::isfinite(limits.max)) {
      rules.emplace_back(limits.below_max ? "exclusiveMaximum" : "maximum", limits.max);
    }
    return rules;
  }

  Value::Object of(const core::Schema& schema, const core::Limits& limits, const std::string& key) {
    const Value::Object rules = given(schema, limits, key);
    return schema.optional
               ? Value::Object{{"anyOf", Value::List{rules, Value::Object{{"type", "null"}}}}}
               : rules;
  }

  Value::Object given(const core::Schema& schema, const core::Limits& limits,
                      const std::string& key) {
    Value::List names;
    switch (schema.form) {
      case core::Form::flag:
        return {{"type", "boolean"}};
      case core::Form::integer:
        return number("integer", limits);
      case core::Form::number:
        return number("number", limits);
      case core::Form::text:
        return {{"type", "string"}};
      case core::Form::formula:
        return {{"type", Value::List{"number", "string"}}};
      case core::Form::choice:
        for (const core::Choice& choice : schema.choices) {
          names.emplace_back(choice.name);
        }
        return {{"enum", names}};
      case core::Form::list:
        return {{"type", "array"}, {"items", of(schema.element(), limits, key)}};
      case core::Form::named:
        return {{"type", "object"}, {"additionalProperties", of(schema.element(), limits, key)}};
      default:
        return {{"$ref", "#/$defs/" + definition(schema, key)}};
    }
  }

  std::string definition(const core::Schema& schema, const std::string& key) {
    const bool record = schema.form == core::Form::record;
    const auto* described = record ? &schema.properties() : &schema.family().front().properties;
    if (names_.emplace(described, key).second) {
      const Value body = record ? members(schema.properties(), key) : family(schema.family(), key);
      definitions_.emplace_back(key, body);
    }
    return names_[described];
  }

  Value::Object family(const core::Family& types, const std::string& key) {
    Value::List alternatives;
    for (const core::Type& type : types) {
      Value::Object one = members(type.properties, key + "_" + type.name, type.name);
      one.emplace(one.begin(), "description", type.help.str());
      alternatives.emplace_back(one);
    }
    return {{"anyOf", alternatives}};
  }

  Value::Object members(const core::Properties& properties, const std::string& key,
                        const std::string& type = "") {
    Value::Object each;
    Value::List required;
    if (!type.empty()) {
      each.emplace_back("type", Value::Object{{"const", type}});
      required.emplace_back("type");
    }
    for (const core::Property& property : properties) {
      Value::Object rules = of(*property.schema, property.limits, key + "_" + property.key);
      rules.emplace_back("description", property.help.str());
      each.emplace_back(property.key, rules);
      if (property.required) {
        required.emplace_back(property.key);
      }
    }
    return {{"type", "object"},
            {"properties", each},
            {"required", required},
            {"additionalProperties", false}};
  }

  std::map<const core::Properties*, std::string> names_;
  Value::Object definitions_;
};

}  // namespace

core::Value json_schema() {
  return JsonSchema().whole();
}

}  // namespace ansatz::project
