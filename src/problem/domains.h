// Compiles the domains of a problem. The scope and the region come before the conditions are
// parsed, and given points after, since a table is read only in the columns that they use.
#pragma once

#include "problem/system.h"

namespace ansatz::problem {

class DomainCompiler {
 public:
  // The system has its geometry, and each domain its list of conditions.
  DomainCompiler(System& system, std::size_t index, std::filesystem::path folder,
                 core::Diagnostics& diagnostics);

  // False if the symbols of its table are unknown, so that its equations cannot be judged.
  bool build_scope(const expr::Scope& declared);
  void build_region();
  void build_points();

 private:
  void fault(std::string_view key, const core::Text& message);
  void check_keys();
  void fix_inputs();
  bool check_parts();
  void list_points();
  void read_points();
  void warn_of_strays();
  [[nodiscard]] std::vector<std::string> free_inputs() const;
  // Puts the held coordinates between the free ones.
  void set_coordinates(std::vector<std::vector<double>> free, std::size_t count);

  System& system_;
  const Domain& domain_;
  CompiledDomain& compiled_;
  std::string path_;
  std::filesystem::path folder_;
  core::Diagnostics& diagnostics_;
};

// Refuses domains that conditions use but that have no sampling.
void check_sampled(const System& system, core::Diagnostics& diagnostics);

}  // namespace ansatz::problem
