// Walks an ONNX graph in order, and has each operator folded, recognised as the end of a composite,
// or converted. A fault hides the shapes after it, but the walk goes on, to find the other faults.
#include "exchange/onnx_import.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "exchange/composites.h"
#include "exchange/onnx_conversion.h"
#include "exchange/onnx_folding.h"

namespace ansatz::exchange {
namespace {

// Throws Unsupported for an operator that no node stands for, whatever its inputs are.
const Converter& converter_for(const OnnxOperator& op) {
  static const Converters converters = [] {
    Converters all = value_converters();
    all.merge(layer_converters());
    return all;
  }();
  // The values with which attributes change nothing.
  static const std::map<std::string, std::string> neutral{{"group", "1"},
                                                          {"dilations", "1"},
                                                          {"transA", "0"},
                                                          {"spatial", "1"},
                                                          {"noop_with_empty_axes", "0"},
                                                          {"approximate", "none"},
                                                          {"mode", "nearest"},
                                                          {"keep_aspect_ratio_policy", "stretch"}};
  const auto found = converters.find(op.type);
  if (found == converters.end()) {
    throw Unsupported{core::tr("no node stands for this operator")};
  }
  std::vector<std::string> refused;
  for (const auto& [key, attribute] : op.attributes) {
    std::vector<std::string> words(attribute.numbers.size());
    std::ranges::transform(attribute.numbers, words.begin(), core::number_text);
    if (words.empty()) {
      words.push_back(attribute.text);
    }
    if (std::ranges::count(found->second.attributes, key) == 0 &&
        (!neutral.contains(key) ||
         std::ranges::count(words, neutral.at(key)) != std::ssize(words))) {
      words.resize(std::min<std::size_t>(words.size(), 8));
      refused.push_back(key + " = " + core::join(words, " "));
    }
  }
  if (!refused.empty()) {
    throw Unsupported{core::tr("no node stands for it with %1").with(core::join(refused))};
  }
  return found->second;
}

class OnnxImport {
 public:
  explicit OnnxImport(const std::filesystem::path& path)
      : file_(read_onnx(path)), sketch_(path.string()) {
    for (const OnnxOperator& op : file_.operators) {
      producers_[op.outputs.front()] = &op;
    }
  }

  Imported run() {
    const std::set<std::string> channels_last = transposed_inputs();
    for (const OnnxFile::Input& input : file_.inputs) {
      guarded({"input", input.name, {}, {input.name}},
              [&] { add_input(input, channels_last.contains(input.name)); });
    }
    for (const OnnxOperator& op : file_.operators) {
      guarded(op, [&] { convert(op); });
    }
    for (const std::string& name : file_.outputs) {
      add_output(name);
    }
    return std::move(sketch_).finish(std::move(signature_));
  }

 private:
  // What a composite's leaves have stood for so far.
  struct Binding {
    std::string x;
    std::map<std::string, double> parameters;
  };

  template <class Work>
  void guarded(const OnnxOperator& op, const Work& work) {
    try {
      work();
    } catch (const Unsupported& fault) {
      hide(op, 0, fault.reason);
    }
  }

  // Its outputs from `first` on become hidden, by its own fault or by an earlier one.
  void hide(const OnnxOperator& op, std::size_t first, const core::Text& fault,
            Flow::Hidden hidden = Flow::Hidden::value) {
    Step step{.name = op.name, .fault = fault, .culprit = op.type};
    for (const std::string& input : op.inputs) {
      if (flows_.contains(input)) {
        step.operands.push_back(flows_.at(input).wire);
      }
    }
    const Wire wire = sketch_.add(std::move(step), {1});
    for (std::size_t index = first; index < op.outputs.size(); ++index) {
      if (!op.outputs[index].empty()) {
        flows_[op.outputs[index]] = {.wire = wire, .hidden = hidden};
      }
    }
  }

  // Those whose last axis is moved to the front, perhaps after scaling, as converters from Keras
  // do.
  [[nodiscard]] std::set<std::string> transposed_inputs() const {
    static const std::set<std::string> passed{"Add",  "Sub",      "Mul",      "Div",
                                              "Cast", "Identity", "Unsqueeze"};
    std::set<std::string> names;
    for (const OnnxOperator& op : file_.operators) {
      const std::vector<double> order = op.numbers("perm");
      if (op.type != "Transpose" || !op.has_input(0) || order.size() < 3 ||
          order[1] != static_cast<double>(order.size() - 1)) {
        continue;
      }
      std::string name = op.inputs.front();
      for (int depth = 0; depth < 8 && producers_.contains(name); ++depth) {
        const OnnxOperator& before = *producers_.at(name);
        if (passed.contains(before.type) && before.has_input(0)) {
          name = file_.constants.contains(before.inputs.front()) ? before.inputs.back()
                                                                 : before.inputs.front();
        }
      }
      names.insert(name);
    }
    return names;
  }

  // One variable takes whatever the problem has. Several are picked by name.
  static Step end_step(const char* type, const char* key, const std::string& name, bool several) {
    Step step{.type = type, .name = several ? name : ""};
    if (several) {
      step.options.emplace_back(key, core::Value::List{name});
    }
    return step;
  }

  void add_input(const OnnxFile::Input& input, bool channels_last) {
    Flow flow{.shape = input.shape};
    Extents shape = input.shape.empty() ? Extents{1} : input.shape;
    const int width = count_of(shape);
    if (channels_last) {
      std::ranges::rotate(shape, shape.end() - 1);
      flow.interleaved = shape.front() == 1 || shape.front() == width ? 0 : shape.front();
    }
    // The samples of an array with two axes come as images of one channel.
    if (shape.size() == 2 && flow.interleaved == 0) {
      shape.insert(shape.begin(), 1);
    }
    flow.wire = sketch_.add(end_step("input", "names", input.name, file_.inputs.size() > 1), shape);
    flows_[input.name] = flow;
    signature_.inputs.push_back(input.name);
    signature_.input_ports.push_back({shape});
  }

  void add_output(const std::string& name) {
    const OnnxOperator end{"output", name, {name}, {name}};
    Step step = end_step("output", "fields", name, file_.outputs.size() > 1);
    guarded(end, [&] {
      const Conversion at{end, file_, flows_, sketch_};
      Flow flow = at.flow();
      if (flow.interleaved != 0 && flow.interleaved == flow.shape.back()) {
        std::ranges::rotate(flow.shape, flow.shape.end() - 1);
        flow.interleaved = 0;
      }
      step.operands = {at.channels_first(flow)};
    });
    if (step.operands.empty()) {
      step.operands = {flows_.at(name).wire};
    }
    signature_.outputs.push_back(name);
    signature_.output_ports.push_back({step.operands.front().shape});
    sketch_.add(std::move(step), {});
  }

  void convert(const OnnxOperator& op) {
    std::set<Flow::Hidden> given;
    for (const std::string& input : op.inputs) {
      if (flows_.contains(input)) {
        given.insert(flows_.at(input).hidden);
      }
    }
    const bool hidden = given.contains(Flow::Hidden::value) || given.contains(Flow::Hidden::shape);
    if (given == std::set{Flow::Hidden::shape} || (hidden && op.type == "Shape")) {
      hide(op, 0, {}, Flow::Hidden::shape);
    } else if (op.type == "Shape" || (given.empty() && op.has_input(0))) {
      compute(op);
    } else if (!recognise(op)) {
      const Converter& converter = converter_for(op);
      if (op.type == "Cast" || op.type == "Identity") {
        originals_[op.outputs.front()] = op.has_input(0) ? original(op.inputs.front()) : "";
      }
      if (hidden) {
        hide(op, 0, {});
        return;
      }
      require_valid(op.has_input(0));
      const std::vector<Flow> results = converter.convert({op, file_, flows_, sketch_});
      for (std::size_t index = 0; index < std::min(results.size(), op.outputs.size()); ++index) {
        if (!op.outputs[index].empty()) {
          flows_[op.outputs[index]] = results[index];
        }
      }
      hide(op, results.size(), core::tr("only its first output can be used"));
    }
  }

  // An operator that gives a constant.
  void compute(const OnnxOperator& op) {
    std::optional<OnnxConstant> result;
    if (op.type == "Shape") {
      require_valid(op.has_input(0));
      const auto flow = flows_.find(op.inputs.front());
      const Extents shape = flow == flows_.end() ? op.constant(0, file_.constants).shape
                                                 : with_batch(flow->second.shape);
      std::vector<double> numbers(shape.begin(), shape.end());
      if (flow != flows_.end()) {
        numbers.front() = std::nan("");
      }
      const OnnxOperator slice{.attributes = {{"starts", {{op.number("start", 0)}}},
                                              {"ends", {{op.number("end", 99)}}}}};
      require_valid(!shape.empty());
      const Cut cut = cut_of(slice, {static_cast<int>(shape.size())}, {});
      result = {{cut.end - cut.first},
                std::make_shared<const std::vector<double>>(numbers.begin() + cut.first,
                                                            numbers.begin() + cut.end)};
    } else {
      result = fold(op, file_.constants);
    }
    if (!result || op.outputs.size() > 1) {
      throw Unsupported{core::tr("it computes a constant in a way that the import does not know")};
    }
    if (op.type == "Shape" || result->values != op.constant(0, file_.constants).values) {
      sketch_.spend(result->values->size());
    }
    file_.constants[op.outputs.front()] = std::move(*result);
  }

  // Before the casts and identities that it has passed.
  [[nodiscard]] std::string original(const std::string& name) const {
    return originals_.contains(name) ? originals_.at(name) : name;
  }

  [[nodiscard]] bool matches_leaf(const Term& term, const std::string& name,
                                  Binding& binding) const {
    if (term.head == "x") {
      binding.x = binding.x.empty() ? name : binding.x;
      return binding.x == name && flows_.contains(name);
    }
    const auto constant = file_.constants.find(name);
    if (constant == file_.constants.end() || constant->second.values->size() != 1) {
      return false;
    }
    const double number = constant->second.values->front();
    const double wanted = term.head.empty()
                              ? term.number
                              : binding.parameters.emplace(term.head, number).first->second;
    // As near as float32 comes.
    return std::abs(number - wanted) <= 2e-7 * std::abs(wanted);
  }

  [[nodiscard]] bool reduces_features(const OnnxOperator& op, const Binding& binding) const {
    const Flow& x = flows_.at(binding.x);
    const bool constant_axes = !op.has_input(1) || file_.constants.contains(op.inputs[1]);
    const std::vector<double> axes =
        constant_axes ? op.numbers("axes", 1, file_.constants) : std::vector<double>();
    return (x.shape.size() == 1 || x.hidden != Flow::Hidden::no) && axes.size() == 1 &&
           std::abs(axes.front()) == 1 && op.number("keepdims", 1) == 1;
  }

  [[nodiscard]] bool matches(const Term& term, const OnnxOperator& op, Binding& binding) const {
    const std::size_t count = term.arguments.size();
    const bool reduction = op.type.starts_with("Reduce");
    if (op.type != term.head || (reduction ? op.inputs.empty() : op.inputs.size() != count)) {
      return false;
    }
    const bool commutes =
        op.type == "Add" || op.type == "Mul" || op.type == "Max" || op.type == "Min";
    for (std::size_t turn = 0; turn < (commutes ? 2 : 1); ++turn) {
      Binding tried = binding;
      bool all = true;
      for (std::size_t index = 0; all && index < count; ++index) {
        const Term& argument = term.arguments[index];
        const std::string name = original(op.inputs[(index + turn) % count]);
        all = argument.arguments.empty()
                  ? matches_leaf(argument, name, tried)
                  : producers_.contains(name) && matches(argument, *producers_.at(name), tried);
      }
      if (all && (!reduction || reduces_features(op, tried))) {
        binding = std::move(tried);
        return true;
      }
    }
    return false;
  }

  // If the operator ends a composite, one node takes x in its place. The steps of the composite's
  // other operators then lead nowhere, and are dropped with any faults.
  bool recognise(const OnnxOperator& op) {
    static const std::map<std::string, double> orders{
        {"normalize_max", 0}, {"normalize_l1", 1}, {"normalize_l2", 2}};
    for (const Composite& composite : composites()) {
      Binding binding;
      if (!matches(composite.term, op, binding)) {
        continue;
      }
      const Conversion at{op, file_, flows_, sketch_};
      const Flow x = flows_.at(binding.x);
      const double p = binding.parameters["p"];
      const double q = binding.parameters["q"];
      const std::string& name = composite.name;
      if (name == "normalize" && std::abs(p * q - 1) > 1e-6) {
        continue;
      }
      flows_[op.outputs.front()] =
          name == "atan"    ? at.formula(x, "atan(n)")
          : name == "round" ? at.after(x, "quantize", {{"precision", p}})
          : name == "clamp" ? at.after(x, name, {{"min", p}, {"max", q}})
          : name.starts_with("normalize")
              ? at.after(x, "normalize", {{"order", orders.contains(name) ? orders.at(name) : p}})
              : at.after(x, name);
      return true;
    }
    return false;
  }

  OnnxFile file_;
  Sketch sketch_;
  model::Signature signature_;
  std::map<std::string, const OnnxOperator*> producers_;
  std::map<std::string, std::string> originals_;
  std::map<std::string, Flow> flows_;
};

}  // namespace

Imported import_onnx(const std::filesystem::path& path) {
  return OnnxImport(path).run();
}

}  // namespace ansatz::exchange
