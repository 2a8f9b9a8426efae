// Works the Model page with mouse and keyboard alone. The page and its inspector must be shown.
#pragma once

#include <QPoint>
#include <QString>

class QWidget;

namespace ansatz::gui {

class GraphNodeItem;
class GraphView;
class ModelPage;

// For a project with a posed problem, draws in → dense1 → dense2 → dense3 → out, where the first
// two have `width` tanh units and the last has one unit for each of the `fields`. It reports a step
// that goes wrong as a failure of the running test: see QTest::currentTestFailed().
void draw_network(ModelPage& page, int fields = 1, int width = 12);

// The steps that it is made of.
namespace model_gestures {

GraphView& canvas(ModelPage& page);

// These throw std::runtime_error if there is none.
const GraphNodeItem& node(ModelPage& page, const QString& id);
QWidget& control(ModelPage& page, const QString& name);

// Pixels of the canvas.
QPoint middle_of(ModelPage& page, const QString& id);
QPoint output_of(ModelPage& page, const QString& id, const char* output = "");

void click(ModelPage& page, const QString& name);
void type_into(ModelPage& page, const QString& name, const QString& text);
void drag(ModelPage& page, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);

void add_node(ModelPage& page, const QString& search);
void select_node(ModelPage& page, const QString& id, Qt::KeyboardModifiers keys = {});
void connect_nodes(ModelPage& page, const QString& from, const QString& to);
// Selects the node, and types into the inspector's editor of `key`.
void set_option(ModelPage& page, const QString& id, const QString& key, const QString& text);

}  // namespace model_gestures
}  // namespace ansatz::gui
