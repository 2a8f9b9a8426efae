// read_stored(): reads what stored.cpp writes. The engines trust a Network, so every number that
// they take for a size or a position is checked here.
#include <algorithm>
#include <cmath>
#include <list>
#include <map>
#include <mutex>
#include <set>

#include "io/json.h"
#include "model/activations.h"
#include "model/stored.h"

namespace ansatz::model {
namespace {

// A primitive with nothing but its operation and function, for each "type".
const std::map<std::string, Primitive>& stored_types() {
  static const std::map<std::string, Primitive> types = [] {
    std::map<std::string, Primitive> all;
    const auto add = [&](const Primitive& blank) { all.emplace(stored_type(blank), blank); };
    for (int operation = 0; operation < static_cast<int>(Operation::seed); ++operation) {
      add({.operation = static_cast<Operation>(operation)});
    }
    for (const ActivationEntry& entry : activations()) {
      add({.operation = Operation::activation, .activation = entry.function});
    }
    using enum kernels::Activation;
    for (const kernels::Activation function : {exp, log, reciprocal, sqrt, atan}) {
      add({.operation = Operation::activation, .activation = function});
    }
    for (int kind = 0; kind <= static_cast<int>(Transform::Kind::poisson_noise); ++kind) {
      add({.operation = Operation::transform, .transform = {static_cast<Transform::Kind>(kind)}});
    }
    return all;
  }();
  return types;
}

class StoredReader {
  using Value = core::Value;
  using Extents = std::vector<std::size_t>;

 public:
  explicit StoredReader(const std::filesystem::path& path) : source_(path.string()) {
    io::TensorFile file = io::read_safetensors(path);
    if (!file.metadata.contains(description_key)) {
      fail(file.metadata.contains("ansatz_checkpoint")
               ? core::tr("it is a run's checkpoint, which does not describe the network; export "
                          "the model as safetensors, and use that file")
               : core::tr("it holds weights, but does not describe their network; export the "
                          "model from Ansatz as safetensors, and use that file"));
    }
    description_ = io::parse_json(file.metadata.at(description_key), source_);
    for (io::Tensor& tensor : file.tensors) {
      stored_[tensor.name] = {std::move(tensor.shape), std::make_shared<const std::vector<double>>(
                                                           std::move(tensor.values))};
    }
  }

  Network read() {
    if (number(description_, "format", 1) > description_format) {
      fail(core::tr("a newer Ansatz has exported it; update this one"));
    }
    Signature& signature = network_.signature;
    signature.inputs = texts(description_, "inputs");
    signature.outputs = texts(description_, "outputs");
    signature.input_ports = ports("input_ports");
    signature.output_ports = ports("output_ports");
    for (const Value& entry : list(description_, "output_ports")) {
      network_.probabilities.push_back(entry.at("probabilities") == true);
    }
    for (std::string& name : texts(description_, "untrained")) {
      untrained_.insert(std::move(name));
    }
    for (const Value& entry : list(description_, "operations")) {
      where_ = core::child("operations", network_.primitives.size());
      network_.primitives.push_back(primitive(entry));
    }
    where_.clear();
    require(!network_.primitives.empty(), "operations");
    check_end(signature.inputs, signature.input_ports, network_.primitives.front(), "inputs");
    check_end(signature.outputs, signature.output_ports, network_.primitives.back(), "outputs");
    const int last = static_cast<int>(network_.primitives.size()) - 1;
    for (const Value& entry : list(description_, "nodes")) {
      where_ = core::child("nodes", network_.taps.size());
      Tap& tap = network_.taps.emplace_back(Tap{text(entry.at("id"), "id"),
                                                wholes(entry, "inputs", -1, last),
                                                wholes(entry, "outputs", -1, last)});
      tap.gradients.assign(tap.outputs.size(), -1);
    }
    return std::move(network_);
  }

 private:
  struct Stored {
    Extents shape;
    std::shared_ptr<const std::vector<double>> values;
    int index = -1;  // among the network's tensors, once a primitive has read it
  };

  // No size or position is larger, nor are all values together, so sums of two fit in an int.
  static constexpr int largest = 1 << 29;

  [[noreturn]] void fail(const core::Text& message) const {
    throw core::InputError({.label = core::Text::plain(source_)}, message);
  }

  void require(bool sound, std::string_view key) const {
    if (!sound) {
      fail(core::tr("the description of its network is damaged at \"%1\"; export the model again")
               .with(core::child(where_, key)));
    }
  }

  // Empty if it is absent.
  [[nodiscard]] const Value::List& list(const Value& entry, std::string_view key) const {
    static const Value::List none;
    const Value& found = entry.at(key);
    require(found.is_null() || found.is<Value::List>(), key);
    return found.is_null() ? none : found.as<Value::List>();
  }

  [[nodiscard]] const std::string& text(const Value& value, std::string_view key) const {
    require(value.is<std::string>(), key);
    return value.as<std::string>();
  }

  [[nodiscard]] std::vector<std::string> texts(const Value& entry, std::string_view key) const {
    std::vector<std::string> all;
    for (const Value& element : list(entry, key)) {
      all.push_back(text(element, key));
    }
    return all;
  }

  [[nodiscard]] double number(const Value& entry, std::string_view key,
                              std::optional<double> absent = {}) const {
    const Value& found = entry.at(key);
    require(found.is<double>() || (found.is_null() && absent), key);
    return found.is_null() ? *absent : found.as<double>();
  }

  [[nodiscard]] std::vector<double> numbers(const Value& entry, std::string_view key) const {
    std::vector<double> all;
    for (const Value& element : list(entry, key)) {
      require(element.is<double>(), key);
      all.push_back(element.as<double>());
    }
    return all;
  }

  [[nodiscard]] int whole(double value, std::string_view key, int min, int max = largest) const {
    require(value >= min && value <= max && value == std::floor(value), key);
    return static_cast<int>(value);
  }

  [[nodiscard]] std::vector<int> wholes(const Value& entry, std::string_view key, int min,
                                        int max = largest) const {
    std::vector<int> all;
    for (const double value : numbers(entry, key)) {
      all.push_back(whole(value, key, min, max));
    }
    return all;
  }

  [[nodiscard]] std::array<int, 2> pair(const Value& entry, std::string_view key, int min) const {
    const std::vector<int> both = wholes(entry, key, min);
    require(both.size() == 2, key);
    return {both[0], both[1]};
  }

  [[nodiscard]] int product(const std::vector<int>& shape) const {
    double count = 1;
    for (const int extent : shape) {
      count *= extent;
    }
    return whole(count, "shape", 1);
  }

  static std::vector<int> extents(const Primitive& primitive) {
    return primitive.shape.empty() ? std::vector{primitive.width} : primitive.shape;
  }

  std::vector<Port> ports(const char* key) {
    std::vector<Port> all;
    for (const Value& entry : list(description_, key)) {
      where_ = core::child(key, all.size());
      const Port& port =
          all.emplace_back(Port{wholes(entry, "shape", 1), texts(entry, "classes"),
                                numbers(entry, "mean"), numbers(entry, "deviation")});
      require(!port.shape.empty() && product(port.shape) > 0, "shape");
      require(port.mean.empty() || std::ssize(port.mean) == port.shape.front(), "mean");
      require(
          port.deviation.size() == port.mean.size() && std::ranges::count(port.deviation, 0.0) == 0,
          "deviation");
    }
    where_.clear();
    return all;
  }

  void check_end(const std::vector<std::string>& names, const std::vector<Port>& all,
                 const Primitive& end, const char* key) const {
    const bool on_data = network_.signature.on_data();
    auto width = static_cast<std::int64_t>(on_data ? 0 : names.size());
    for (const Port& port : all) {
      width += port.width();
    }
    require(all.size() == (on_data ? names.size() : 0) && width == end.width, key);
  }

  [[nodiscard]] const Primitive& blank(const Value& entry) const {
    const auto found = stored_types().find(text(entry.at("type"), "type"));
    require(found != stored_types().end(), "type");
    return found->second;
  }

  [[nodiscard]] Transform transform(const Value& entry) const {
    require(blank(entry).operation == Operation::transform, "type");
    Transform result = blank(entry).transform;
    if (result.kind == Transform::Kind::clamp) {
      // JSON has no infinity.
      result.min = number(entry, "min", -HUGE_VAL);
      result.max = number(entry, "max", HUGE_VAL);
    }
    result.precision = number(entry, "precision", result.precision);
    result.order = number(entry, "order", result.order);
    result.magnitude = number(entry, "magnitude", result.magnitude);
    require(result.precision > 0, "precision");
    require(result.min <= result.max, "min");
    require(result.order >= 0, "order");
    require(result.magnitude >= 0, "magnitude");
    return result;
  }

  Stored& stored(const std::string& name, const Extents& shape) {
    const auto found = stored_.find(name);
    if (found == stored_.end() || found->second.shape != shape) {
      fail(
          core::tr("the tensor \"%1\" is missing, or has not the shape that its node needs; export "
                   "the model again")
              .with(name));
    }
    return found->second;
  }

  int tensor(const std::string& name, const Extents& shape) {
    Stored& found = stored(name, shape);
    if (found.index < 0) {
      const bool trainable = !untrained_.contains(name);
      std::size_t& count = trainable ? network_.parameter_count : network_.buffer_count;
      found.index = static_cast<int>(network_.tensors.size());
      network_.tensors.push_back({.name = name,
                                  .shape = shape,
                                  .trainable = trainable,
                                  .offset = count,
                                  .start = found.values});
      count += found.values->size();
    }
    return found.index;
  }

  // Reads as many tensors as there are shapes, or down to `fewest`.
  void read_tensors(const Value& entry, Primitive& result, const std::vector<Extents>& shapes,
                    std::size_t fewest) {
    const std::vector<std::string> names = texts(entry, "tensors");
    require(names.size() >= fewest && names.size() <= shapes.size(), "tensors");
    const std::array roles{&result.weight, &result.bias, &result.mean, &result.variance};
    for (std::size_t role = 0; role < names.size(); ++role) {
      *roles[role] = tensor(names[role], shapes[role]);
      const bool fixed = role >= 2 || untrained_.contains(names[0]);
      require(untrained_.contains(names[role]) == fixed, "tensors");
    }
    for (const Value& step : list(entry, "weight_transforms")) {
      result.weight_transforms.push_back(transform(step));
    }
  }

  Primitive primitive(const Value& entry) {
    Primitive result = blank(entry);
    const auto position = static_cast<int>(network_.primitives.size());
    require((result.operation == Operation::input) == (position == 0), "type");
    require(result.operation <= Operation::scale || network_.signature.on_data(), "type");
    result.node = entry.at("node").is_null() ? "" : text(entry.at("node"), "node");
    result.operands = wholes(entry, "operands", 0, position - 1);
    result.width = whole(number(entry, "width"), "width", 1, largest - features_);
    features_ += result.width;
    result.shape = wholes(entry, "shape", 1);
    require(product(extents(result)) == result.width, "shape");
    std::int64_t together = 0;
    for (const int operand : result.operands) {
      together += network_.primitives[operand].width;
    }
    if (result.operation == Operation::concatenate) {
      require(together == result.width, "width");
    } else if (result.operation == Operation::add || result.operation == Operation::multiply) {
      require(result.operands.size() == 2, "operands");
      require(together == 2 * result.width &&
                  network_.primitives[result.operands[0]].width == result.width,
              "width");
    } else if (position > 0) {
      require(result.operands.size() == 1, "operands");
      read_unary(entry, result, network_.primitives[result.operands[0]]);
    }
    return result;
  }

  void read_unary(const Value& entry, Primitive& result, const Primitive& operand) {
    const auto width = static_cast<std::size_t>(result.width);
    const std::vector<int> shape = extents(result);
    switch (result.operation) {
      case Operation::dense:
        read_tensors(entry, result, {{width, static_cast<std::size_t>(operand.width)}, {width}}, 1);
        return;
      case Operation::slice:
        result.first = whole(number(entry, "first"), "first", 0, operand.width - result.width);
        return;
      case Operation::convolution:
      case Operation::transposed_convolution:
      case Operation::max_pool:
      case Operation::average_pool:
      case Operation::upsample:
        read_window(entry, result, operand.shape);
        return;
      case Operation::scale:
        require(list(entry, "tensors").size() == 2, "tensors");
        result.factor = *stored(texts(entry, "tensors")[0], {width}).values;
        result.offset = *stored(texts(entry, "tensors")[1], {width}).values;
        result.ordinal = scale_counts_[result.node]++;
        break;
      case Operation::batch_norm:
        read_tensors(entry, result, std::vector(4, Extents(1, shape.front())), 4);
        result.momentum = number(entry, "momentum");
        require(result.momentum >= 0 && result.momentum <= 1, "momentum");
        break;
      case Operation::layer_norm:
        read_tensors(entry, result, std::vector(2, Extents(shape.begin(), shape.end())), 2);
        break;
      case Operation::dropout:
        result.amount = number(entry, "rate");
        require(result.amount >= 0 && result.amount < 1, "rate");
        break;
      case Operation::transform:
        result.transform = transform(entry);
        break;
      default:
        break;
    }
    require(operand.width == result.width, "width");
    if (result.operation == Operation::batch_norm || result.operation == Operation::layer_norm) {
      result.amount = number(entry, "epsilon");
      require(result.amount >= 0, "epsilon");
      require(extents(operand) == shape, "shape");
    }
  }

  // Whether a window gives `out` values from `in` along one axis.
  static bool window_gives(const Primitive& result, int axis, std::int64_t in, std::int64_t out) {
    const std::int64_t size = result.window.size[axis];
    const std::int64_t stride = result.window.stride[axis];
    const std::int64_t before = result.window.padding[axis];
    const std::int64_t after = (out - 1) * stride + size - in - before;
    switch (result.operation) {
      case Operation::convolution:
        return after > -stride && after <= std::max(before, size);
      case Operation::transposed_convolution:
        return out <= in * stride + size && before < in * stride + size;
      case Operation::upsample:
        return out == in * size;
      default:
        return after > -stride && after <= 0;
    }
  }

  void read_window(const Value& entry, Primitive& result, const std::vector<int>& in) {
    const std::vector<int>& out = result.shape;
    require(out.size() == in.size() && (in.size() == 2 || in.size() == 3), "shape");
    const bool transposed = result.operation == Operation::transposed_convolution;
    const bool weighted = transposed || result.operation == Operation::convolution;
    Window& window = result.window;
    window.size = pair(entry, "size", 1);
    window.stride = pair(entry, "stride", 1);
    if (weighted) {
      window.padding = pair(entry, "padding", 0);
    }
    const bool image = in.size() == 3;
    require(image ? window_gives(result, 0, in[1], out[1])
                  : window.size[0] == 1 && window.padding[0] == 0,
            "size");
    require(window_gives(result, 1, in.back(), out.back()), "size");
    if (!weighted) {
      require(in[0] == out[0], "shape");
      return;
    }
    const std::array channels = transposed ? std::array{in[0], out[0]} : std::array{out[0], in[0]};
    Extents weight(channels.begin(), channels.end());
    weight.insert(weight.end(), window.size.begin() + (image ? 0 : 1), window.size.end());
    read_tensors(entry, result, {weight, Extents(1, out[0])}, 1);
  }

  std::string source_;
  Value description_;
  std::map<std::string, Stored> stored_;
  std::set<std::string> untrained_;
  std::map<std::string, int> scale_counts_;  // by node
  std::string where_;                        // in the description
  int features_ = 0;
  Network network_;
};

}  // namespace

std::shared_ptr<const Network> read_stored(const std::filesystem::path& path) {
  struct Remembered {
    std::filesystem::path path;
    std::pair<std::filesystem::file_time_type, std::uintmax_t> version;
    std::shared_ptr<const Network> network;
  };
  constexpr std::size_t most_remembered = 8;
  static std::mutex mutex;
  static std::list<Remembered> latest;

  // The reader reports a file that cannot be opened.
  std::error_code ignored;
  Remembered wanted{
      std::filesystem::absolute(path, ignored),
      {std::filesystem::last_write_time(path, ignored), std::filesystem::file_size(path, ignored)}};
  {
    const std::lock_guard lock(mutex);
    const auto found = std::ranges::find(latest, wanted.path, &Remembered::path);
    if (found != latest.end() && found->version == wanted.version) {
      latest.splice(latest.begin(), latest, found);
      return found->network;
    }
  }
  wanted.network = std::make_shared<const Network>(StoredReader(path).read());
  const std::lock_guard lock(mutex);
  std::erase_if(latest, [&](const Remembered& other) { return other.path == wanted.path; });
  latest.push_front(wanted);
  latest.resize(std::min(latest.size(), most_remembered));
  return wanted.network;
}

}  // namespace ansatz::model
