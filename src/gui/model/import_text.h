// What the user is told about weights and models that were brought in.
#pragma once

#include <QString>

#include "model/composition.h"

namespace ansatz::gui {

QString weight_report_heading(const model::WeightReport& report);
QString weight_report_text(const model::WeightReport& report);

// "image (1 × 28 × 28), age".
QString ports_text(const std::vector<std::string>& names, const std::vector<model::Port>& ports);

// How an imported model and the problem go together.
QString imported_model_text(const model::Signature& imported, const model::Signature& problem);

}  // namespace ansatz::gui
