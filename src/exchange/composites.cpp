#include "exchange/composites.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numbers>

#include "kernels/activation.h"

namespace ansatz::exchange {
namespace {

// Consumes one term of the table below, which has no spaces.
Term take_term(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of("(,)"));
  text.remove_prefix(word.size());
  Term term;
  if (std::from_chars(word.data(), word.data() + word.size(), term.number).ec != std::errc()) {
    term.head = word;
  }
  if (text.starts_with('(')) {
    while (text.front() != ')') {
      text.remove_prefix(1);
      term.arguments.push_back(take_term(text));
    }
    text.remove_prefix(1);
  }
  return term;
}

std::vector<Composite> composite_table() {
  std::vector<Composite> table;
  const auto add = [&](const char* name, std::string_view text) {
    table.push_back({name, take_term(text)});
  };
  add("silu", "Mul(x,Sigmoid(x))");
  // Opset 17 has no Gelu, and exporters multiply its three factors in any order.
  for (const std::string& step : {fmt::format("Add(Erf(Mul(x,{})),1)", 1 / std::numbers::sqrt2),
                                  fmt::format("Add(Erf(Div(x,{})),1)", std::numbers::sqrt2)}) {
    add("gelu", fmt::format("Mul(Mul(x,{}),0.5)", step));
    add("gelu", fmt::format("Mul(Mul(x,0.5),{})", step));
    add("gelu", fmt::format("Mul(Mul({},0.5),x)", step));
  }
  add("round", "Div(Round(Mul(x,p)),p)");
  // The largest magnitude is taken out first, so that the powers neither overflow nor vanish.
  add("normalize", fmt::format("Div(x,Max(Mul({0},Pow(ReduceSum(Pow(Div(Abs(x),Max({0},1e-30)),p)),"
                               "q)),1e-12))",
                               "ReduceMax(Abs(x))"));
  add("normalize_max", "Div(x,Max(ReduceMax(Abs(x)),1e-12))");
  add("normalize_l1", "Div(x,Expand(Clip(ReduceL1(x),1e-12),Shape(x)))");
  add("normalize_l2", "Div(x,Expand(Clip(ReduceL2(x),1e-12),Shape(x)))");

  // The rest are for float64. ONNX Runtime lacks their operators there, or fuses them with their
  // neighbours into one that it lacks.
  const std::string sigmoid = "Reciprocal(Add(Exp(Neg(x)),1))";
  add("sigmoid", sigmoid);
  add("silu", fmt::format("Mul(x,{})", sigmoid));
  add("clamp", "Min(Max(x,p),q)");
  add("softplus", "Add(Relu(x),Log(Add(Exp(Neg(Abs(x))),1)))");
  add("leaky_relu", fmt::format("Max(x,Mul(x,{}))", kernels::leaky_slope));
  add("elu", "Add(Relu(x),Sub(Exp(Min(x,0)),1))");
  add("selu", fmt::format("Mul(Add(Relu(x),Mul(Sub(Exp(Min(x,0)),1),{})),{})", kernels::selu_alpha,
                          kernels::selu_scale));
  // The tangent of the rough angle's error restores the other digits.
  add("atan",
      fmt::format("Add(Atan(x),Div(Sub(Mul(x,{0}),{1}),Add(Mul(x,{1}),{0})))",
                  fmt::format("Sin(Add(Atan(x),{}))", std::numbers::pi / 2), "Sin(Atan(x))"));
  return table;
}

}  // namespace

const std::vector<Composite>& composites() {
  static const std::vector<Composite> table = composite_table();
  return table;
}

const Term* composite_term(std::string_view name) {
  const auto found = std::ranges::find(composites(), name, &Composite::name);
  return found == composites().end() ? nullptr : &found->term;
}

}  // namespace ansatz::exchange
