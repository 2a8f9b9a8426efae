find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
# The messages alone: the whole ONNX library would slow every start of the programs.
ansatz_module(exchange USES io model multilabel LINKS onnx_proto)
