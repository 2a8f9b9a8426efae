#include "gui/model/draw_network.h"

#include <QComboBox>
#include <QTest>

#include <stdexcept>

#include "gui/model/graph_node_item.h"
#include "gui/model/graph_scene.h"
#include "gui/model/graph_view.h"
#include "gui/model/model_page.h"

namespace ansatz::gui {
namespace model_gestures {

GraphView& canvas(ModelPage& page) {
  return *page.findChild<GraphView*>();
}

const GraphNodeItem& node(ModelPage& page, const QString& id) {
  for (const GraphNodeItem* item : canvas(page).graph_scene().nodes()) {
    if (item->caption().id == id) {
      return *item;
    }
  }
  throw std::runtime_error("the canvas has no node " + id.toStdString());
}

QWidget& control(ModelPage& page, const QString& name) {
  // Layouts settle in the event loop.
  QCoreApplication::processEvents();
  for (const QWidget* root : {static_cast<QWidget*>(&page), page.inspector()}) {
    if (auto* found = root->findChild<QWidget*>(name); found != nullptr && found->isVisible()) {
      return *found;
    }
  }
  throw std::runtime_error("the Model page shows no " + name.toStdString());
}

QPoint middle_of(ModelPage& page, const QString& id) {
  QCoreApplication::processEvents();
  return canvas(page).mapFromScene(node(page, id).card().center());
}

QPoint output_of(ModelPage& page, const QString& id, const char* output) {
  QCoreApplication::processEvents();
  return canvas(page).mapFromScene(node(page, id).output_point(output));
}

void click(ModelPage& page, const QString& name) {
  QTest::mouseClick(&control(page, name), Qt::LeftButton);
}

void type_into(ModelPage& page, const QString& name, const QString& text) {
  QWidget* editor = &control(page, name);
  // A closed box jumps to the entry whose name is typed.
  if (qobject_cast<QComboBox*>(editor) == nullptr) {
    QTest::mouseClick(editor, Qt::LeftButton, {}, {8, editor->height() / 2});
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
  }
  QTest::keyClicks(editor, text);
}

void drag(ModelPage& page, QPoint from, QPoint to, Qt::MouseButton button) {
  QWidget* surface = canvas(page).viewport();
  QTest::mousePress(surface, button, {}, from);
  QTest::mouseMove(surface, (from + to) / 2);
  QTest::mouseMove(surface, to);
  QTest::mouseRelease(surface, button, {}, to);
}

void add_node(ModelPage& page, const QString& search) {
  type_into(page, "model_search", search);
  QTest::keyClick(&control(page, "model_search"), Qt::Key_Return);
}

void select_node(ModelPage& page, const QString& id, Qt::KeyboardModifiers keys) {
  QTest::mouseClick(canvas(page).viewport(), Qt::LeftButton, keys, middle_of(page, id));
}

void connect_nodes(ModelPage& page, const QString& from, const QString& to) {
  drag(page, output_of(page, from), middle_of(page, to));
}

void set_option(ModelPage& page, const QString& id, const QString& key, const QString& text) {
  select_node(page, id);
  type_into(page, QString("model.nodes.%1.%2").arg(node(page, id).index()).arg(key), text);
}

}  // namespace model_gestures

void draw_network(ModelPage& page, int fields, int width) {
  namespace hand = model_gestures;
  try {
    hand::click(page, "model_blank");
    hand::select_node(page, "in");
    QString last = "in";
    for (const QString id : {"dense1", "dense2", "dense3"}) {
      const bool hidden = id != "dense3";
      hand::add_node(page, "dense");
      hand::connect_nodes(page, std::exchange(last, id), id);
      hand::set_option(page, id, "units", QString::number(hidden ? width : fields));
      if (hidden) {
        hand::set_option(page, id, "activation", "tanh");
        QCOMPARE(hand::node(page, id).caption().detail, "Tanh");
      }
    }
    hand::connect_nodes(page, last, "out");
    hand::click(page, "graph_arrange");
  } catch (const std::runtime_error& error) {
    QFAIL(error.what());
  }
  for (const GraphNodeItem* item : hand::canvas(page).graph_scene().nodes()) {
    QCOMPARE(item->caption().fault, "");
  }
}

}  // namespace ansatz::gui
