// The input and output nodes. On data they pick whole variables, and turn the user's units into
// standardised values and back.
#include <algorithm>
#include <numeric>

#include "model/builder.h"
#include "model/nodes.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

// Where each chosen name is among the known ones; all of them if none is chosen. `unknown` takes
// the name and the known names.
std::vector<int> positions_among(const std::vector<std::string>& chosen,
                                 const std::vector<std::string>& known, const std::string& key,
                                 const core::Text& unknown) {
  std::vector<int> positions;
  if (chosen.empty()) {
    positions.resize(known.size());
    std::iota(positions.begin(), positions.end(), 0);
  }
  for (const std::string& name : chosen) {
    const auto position = static_cast<int>(std::ranges::find(known, name) - known.begin());
    if (position == std::ssize(known)) {
      throw core::InputError({key}, unknown.with(name, core::join(known)));
    }
    if (std::ranges::find(positions, position) != positions.end()) {
      throw core::InputError({key}, core::tr("\"%1\" is listed twice; remove one").with(name));
    }
    positions.push_back(position);
  }
  return positions;
}

enum class Toward { standard, user };

// Of a value that holds the chosen ports side by side. It is the value itself if none of them is
// standardised.
int convert_units(Builder& builder, int value, const std::vector<Port>& ports,
                  const std::vector<int>& chosen, Toward toward) {
  if (ports.empty() ||
      std::ranges::all_of(chosen, [&ports](int port) { return ports[port].mean.empty(); })) {
    return value;
  }
  Primitive scale{
      .operation = Operation::scale, .operands = {value}, .width = builder.width(value)};
  for (const int position : chosen) {
    const Port& port = ports[position];
    const std::size_t channels = std::max<std::size_t>(port.mean.size(), 1);
    const std::size_t length = port.width() / channels;
    for (std::size_t channel = 0; channel < channels; ++channel) {
      const double mean = port.mean.empty() ? 0 : port.mean[channel];
      const double deviation = port.mean.empty() ? 1 : port.deviation[channel];
      const bool to_user = toward == Toward::user;
      scale.factor.insert(scale.factor.end(), length, to_user ? deviation : 1 / deviation);
      scale.offset.insert(scale.offset.end(), length, to_user ? mean : -mean / deviation);
    }
  }
  return builder.add(std::move(scale));
}

}  // namespace

core::Text Input::detail(const Signature& signature) const {
  return core::Text::plain(core::join(names.empty() ? signature.inputs : names));
}

std::vector<int> Input::lower(Builder& builder, std::span<const int> /*operands*/) const {
  const Signature& signature = builder.signature();
  if (signature.inputs.empty()) {
    throw core::InputError(
        core::tr("the problem has no coordinates yet; give it a space or a time"));
  }
  const std::vector<int> chosen = positions_among(
      names, signature.inputs, "names",
      signature.on_data() ? core::tr("\"%1\" is not an input; the inputs are %2")
                          : core::tr("\"%1\" is not a coordinate; the coordinates are %2"));
  std::vector<int> starts{0};
  starts.reserve(signature.inputs.size() + 1);
  for (std::size_t variable = 0; variable < signature.inputs.size(); ++variable) {
    starts.push_back(starts.back() + variable_width(signature.input_ports, variable));
  }
  std::vector<Feature> features;
  features.reserve(chosen.size());
  for (const int variable : chosen) {
    features.push_back({Builder::input, starts[variable], starts[variable + 1] - starts[variable]});
  }
  const int original = builder.gather(features);
  const int value =
      convert_units(builder, original, signature.input_ports, chosen, Toward::standard);
  builder.mark_standardised(value, original);
  const bool shaped = signature.on_data() && chosen.size() == 1 &&
                      signature.input_ports[chosen.front()].shape.size() > 1;
  return {shaped ? builder.reshape(value, signature.input_ports[chosen.front()].shape) : value};
}

std::vector<int> Output::field_positions(const Signature& signature) const {
  if (signature.outputs.empty()) {
    throw core::InputError(signature.on_data()
                               ? core::tr("the problem has no targets yet; choose at least one")
                               : core::tr("the problem has no fields yet; name at least one"));
  }
  return positions_among(fields, signature.outputs, "fields",
                         signature.on_data()
                             ? core::tr("\"%1\" is not a target; the targets are %2")
                             : core::tr("\"%1\" is not a field; the fields are %2"));
}

core::Text Output::detail(const Signature& signature) const {
  return core::Text::plain(core::join(fields.empty() ? signature.outputs : fields));
}

std::vector<int> Output::lower(Builder& builder, std::span<const int> operands) const {
  const Signature& signature = builder.signature();
  const std::vector<int> chosen = field_positions(signature);
  int wanted = 0;
  for (const int variable : chosen) {
    wanted += variable_width(signature.output_ports, variable);
  }
  const int value = operands.front();
  const std::vector<int> shape = builder.shape(value);
  if (builder.width(value) != wanted && shape.size() == 1) {
    throw core::InputError(
        core::tr("its input is %1 wide, but must be %2 wide to give %3; put a dense node with "
                 "units = %2 before it")
            .with(builder.width(value), wanted, detail(signature)));
  }
  if (builder.width(value) != wanted) {
    throw core::InputError(
        core::tr("its input is %1, but must have %2 values to give %3; change the nodes before "
                 "it, or add a flatten node and a dense node with units = %2")
            .with(shape_text(shape), wanted, detail(signature)));
  }
  if (builder.in_user_units(value)) {
    return {value};
  }
  return {convert_units(builder, value, signature.output_ports, chosen, Toward::user)};
}

}  // namespace ansatz::model
