// What a setting looks like, without its C++ type. Reading, validation, the property editor,
// tooltips and the reference manual all walk these descriptions; descriptor.h builds them.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "core/diagnostic.h"
#include "core/value.h"

namespace ansatz::core {

struct Property;
struct Type;
using Properties = std::vector<Property>;
using Family = std::vector<Type>;

enum class Form {
  flag,
  integer,
  number,
  text,
  formula,  // a number, or a text that computes one
  choice,   // one of Schema::choices
  list,     // of Schema::element
  named,    // an object with the user's own keys, of Schema::element
  record,   // an object with Schema::properties
  variant,  // an object whose "type" picks its properties from Schema::family
};

struct Choice {
  std::string name;
  Text label;
};

struct Schema {
  Form form = Form::flag;
  bool optional = false;  // may be null
  std::vector<Choice> choices;
  // Functions, so that a type can contain itself.
  const Schema& (*element)() = nullptr;
  const Properties& (*properties)() = nullptr;
  const Family& (*family)() = nullptr;
};

// The range of a number, or of every number in a list.
struct Limits {
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  bool above_min = false;  // min itself is excluded
  bool below_max = false;
};

struct Property {
  std::string key;
  Text label;
  Text help;   // what it does and when to change it
  Text unset;  // what null means, for an optional one: "automatic", "full batch"
  const Schema* schema = nullptr;
  Limits limits;
  bool required = false;  // a file must give it
  Value initial;
  std::function<Value(const void* options)> get;
  std::function<void(void* options, const Value& value)> set;
};

// The base of every family of typed options: nodes, shapes, samplers, optimisers and so on.
class Options {
 public:
  virtual ~Options() = default;
};

// The descriptor of one member of a family.
struct Type {
  std::string name;
  Text label;
  Text help;
  Properties properties;
  std::shared_ptr<const Options> initial;
  std::unique_ptr<Options> (*copy)(const Options&) = nullptr;
};

const Type* find_type(const Family& family, std::string_view name);
const Property* find_property(const Properties& properties, std::string_view key);

// The properties of a record, or of the type that a variant's value names; null for other forms.
const Properties* properties_of(const Schema& schema, const Value& value);

// The schema of what lies at a dotted path below `root`; null if the path leads nowhere.
const Schema* schema_at(const Schema& schema, const Value& root, std::string_view path);

// Reports what keeps `value` from being read at all: wrong forms, missing and unknown keys.
void check_form(const Schema& schema, const Value& value, const std::string& path,
                Diagnostics& diagnostics);

// Reports the numbers out of range in a value of the right form. A draft may hold such numbers.
void check_limits(const Schema& schema, const Value& value, const std::string& path,
                  Diagnostics& diagnostics);

// The members of `options` as an object. Those that are empty, and are so by default, are left out.
Value write_record(const Properties& properties, const void* options);
void read_record(const Properties& properties, const Value& value, void* options);

Value write_variant(const Type& type, const Options& options);

}  // namespace ansatz::core
