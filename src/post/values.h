// The numbers behind a picture, for spreadsheets and for ParaView.
#pragma once

#include "post/picture.h"

namespace ansatz::post {

// A row for each node of the picture that lies inside the shape: its inputs, the fields, and the
// quantity on show. With `cut`, the nodes are those of its cut. Throws InputError.
io::Table picture_table(const run::Solution& solution, const PictureRequest& request, bool cut);

// A VTK unstructured grid (.vtu) of the cells whose corners all lie inside the shape. It spans all
// three coordinates if there are three, and else the picture. Its point data are the same columns,
// and the request's vector if that is drawn. Throws InputError.
std::string vtk_file(const run::Solution& solution, const PictureRequest& request, int threads = 1);

}  // namespace ansatz::post
