find_package(nlohmann_json REQUIRED)
ansatz_module(io USES core LINKS nlohmann_json::nlohmann_json)
