// A web page that needs no other file. All that it is given is plain text or a picture.
#pragma once

#include <QImage>
#include <QStringList>

#include <vector>

namespace ansatz::gui {

class HtmlPage {
 public:
  explicit HtmlPage(const QString& title);

  void add_heading(const QString& text);
  void add_paragraph(const QString& text);
  // With `header`, the first row is one. A row that has only its first cell is a title within.
  void add_table(const std::vector<QStringList>& rows, bool header);
  // Pictures are shown at half their size in pixels, so they stay sharp on fine screens.
  void add_figure(const QImage& picture, const QString& caption);
  void add_formula(const QString& label, const QImage& typeset, const QString& text);

  // Encodes the pictures, which takes a while. Any thread may call it.
  [[nodiscard]] std::string bytes() const;

 private:
  struct Piece {
    QString markup;
    QImage picture;  // follows the markup, as the source of an image
  };

  void add_picture(const QString& before, const QImage& picture, const QString& alternative,
                   const QString& after);

  std::vector<Piece> pieces_;
};

}  // namespace ansatz::gui
