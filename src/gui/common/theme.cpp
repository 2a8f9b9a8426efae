#include "gui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

#include <array>

namespace ansatz::gui {
namespace {

struct ThemedColor {
  QRgb light;
  QRgb dark;

  [[nodiscard]] QColor in(bool dark_theme) const { return {dark_theme ? dark : light}; }
};

// In the order of Tone.
constexpr std::array<ThemedColor, 6> tone_colors{{{0x1d2330, 0xe3e6ec},
                                                  {0x616b80, 0x98a1b2},
                                                  {0x2563d0, 0x6ea8ff},
                                                  {0xc62f35, 0xff7b7b},
                                                  {0x9a5c00, 0xf0b44c},
                                                  {0x177a47, 0x56c98c}}};

// Fusion, with flat toolbars and no pictures on a dialog's buttons.
class PlainStyle final : public QProxyStyle {
 public:
  PlainStyle() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* result) const override {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, result);
  }

  // Fusion's outline is darker than the window, which hides an empty box in the dark theme.
  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if ((element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) &&
        option->palette.base().color().lightness() < 128 && (option->state & State_Enabled) != 0) {
      painter->save();
      painter->setPen(color(Tone::muted));
      painter->setBrush(Qt::NoBrush);
      painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
      painter->restore();
    }
  }

  void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                   const QWidget* widget) const override {
    if (element != CE_ToolBar) {
      QProxyStyle::drawControl(element, option, painter, widget);
      return;
    }
    const QRect bar = option->rect;
    const bool level = (option->state & State_Horizontal) != 0;
    painter->fillRect(QRect(level ? bar.bottomLeft() : bar.topRight(), bar.bottomRight()),
                      option->palette.mid());
  }
};

class TonedIconEngine final : public QIconEngine {
 public:
  TonedIconEngine(QByteArray drawing, Tone tone) : drawing_(std::move(drawing)), tone_(tone) {}

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
    QColor ink = color(tone_);
    if (mode == QIcon::Disabled) {
      ink = QApplication::palette().color(QPalette::Disabled, QPalette::Text);
    } else if (mode == QIcon::Selected) {
      ink = QApplication::palette().color(QPalette::HighlightedText);
    }
    QSvgRenderer renderer(QByteArray(drawing_).replace("currentColor", ink.name().toLatin1()));
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    renderer.render(painter, rect);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

  [[nodiscard]] QIconEngine* clone() const override { return new TonedIconEngine(drawing_, tone_); }

 private:
  QByteArray drawing_;
  Tone tone_;
};

}  // namespace

QPalette themed_palette(bool dark) {
  const auto pick = [dark](QRgb in_light, QRgb in_dark) {
    return QColor(dark ? in_dark : in_light);
  };
  const auto tone = [dark](Tone which) { return tone_colors.at(static_cast<int>(which)).in(dark); };

  QPalette palette(pick(0xf7f8fa, 0x343944), pick(0xf1f3f6, 0x262a32));
  palette.setColor(QPalette::Base, pick(0xffffff, 0x1b1e24));
  palette.setColor(QPalette::AlternateBase, pick(0xf6f7f9, 0x21252c));
  palette.setColor(QPalette::Light, pick(0xffffff, 0x464c59));
  palette.setColor(QPalette::Midlight, pick(0xe4e7ec, 0x343944));
  palette.setColor(QPalette::Mid, pick(0xcdd2db, 0x454b58));
  palette.setColor(QPalette::Dark, pick(0x9aa2b1, 0x14161b));
  palette.setColor(QPalette::Highlight, pick(0x2563d0, 0x3672d9));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, tone(Tone::accent));
  palette.setColor(QPalette::LinkVisited, tone(Tone::accent));
  palette.setColor(QPalette::PlaceholderText, tone(Tone::muted));
  palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x343944));
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, tone(Tone::text));
    palette.setColor(QPalette::Disabled, role, pick(0xa3aab8, 0x687080));
  }
  palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
  return palette;
}

void apply_theme(Theme theme) {
  // Read before our own palette hides it.
  static const bool desktop_is_dark = is_dark_theme();
  const QPalette palette =
      themed_palette(theme == Theme::desktop ? desktop_is_dark : theme == Theme::dark);
  QApplication::setStyle(new PlainStyle);
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
}

bool is_dark_theme() {
  return QApplication::palette().color(QPalette::Window).lightnessF() < 0.5;
}

QColor color(Tone tone) {
  return tone_colors.at(static_cast<std::size_t>(tone)).in(is_dark_theme());
}

QColor series_color(std::size_t index, bool dark) {
  constexpr std::array<ThemedColor, 10> series{{{0x2563d0, 0x6ea8ff},
                                                {0xe0730b, 0xffa24d},
                                                {0x14915a, 0x56c98c},
                                                {0xc2368f, 0xf783c6},
                                                {0x7550d1, 0xb39bff},
                                                {0x0b94a8, 0x4fd1e3},
                                                {0xa38a00, 0xe0cc52},
                                                {0xd03b3b, 0xff7b7b},
                                                {0x8a5a3c, 0xc99f84},
                                                {0x5c677d, 0xa9b3c6}}};
  return series.at(index % series.size()).in(dark);
}

QIcon icon(const QString& name, Tone tone) {
  QFile file(":/icons/" + name + ".svg");
  if (!file.open(QIODevice::ReadOnly)) {
    qWarning("there is no icon named %s", qPrintable(name));
    return {};
  }
  return QIcon(new TonedIconEngine(file.readAll(), tone));
}

}  // namespace ansatz::gui
