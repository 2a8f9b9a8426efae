#include "gui/results/html_page.h"

#include "gui/common/copying.h"
#include "gui/common/text.h"

namespace ansatz::gui {

HtmlPage::HtmlPage(const QString& title) {
  pieces_.push_back({QString(R"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
body { font: 15px/1.5 sans-serif; color: #1d2330; background: #fff; max-width: 62em;
  margin: 2em auto; padding: 0 1em; }
h2 { border-bottom: 1px solid #cdd2db; margin-top: 1.8em; }
table { border-collapse: collapse; margin: 1em 0; }
th, td { padding: 2px 24px 2px 0; text-align: left; vertical-align: top; overflow-wrap: anywhere; }
tr { border-bottom: 1px solid #e4e7ec; }
figure { display: inline-block; width: 30em; max-width: 100%; margin: 0 0 1em; }
img { max-width: 100%; vertical-align: middle; }
figcaption, .label { color: #616b80; }
figcaption { text-align: center; }
.label { display: inline-block; width: 16em; vertical-align: middle; }
</style></head><body>
<h1>%1</h1>
)")
                         .arg(title.toHtmlEscaped())});
}

void HtmlPage::add_heading(const QString& text) {
  pieces_.push_back({"<h2>" + text.toHtmlEscaped() + "</h2>\n"});
}

void HtmlPage::add_paragraph(const QString& text) {
  if (!text.isEmpty()) {
    pieces_.push_back({"<p>" + text.toHtmlEscaped() + "</p>\n"});
  }
}

void HtmlPage::add_table(const std::vector<QStringList>& rows, bool header) {
  QString markup = "<table>\n";
  for (const QStringList& row : rows) {
    const bool title = (header && &row == rows.data()) || row.mid(1).join("").isEmpty();
    markup += "<tr>";
    for (const QString& cell : row) {
      markup += QString(title ? "<th>%1</th>" : "<td>%1</td>").arg(cell.toHtmlEscaped());
    }
    markup += "</tr>\n";
  }
  pieces_.push_back({markup + "</table>\n"});
}

void HtmlPage::add_picture(const QString& before, const QImage& picture, const QString& alternative,
                           const QString& after) {
  pieces_.push_back({before + "<img width=\"" + QString::number(picture.width() / 2) + "\" alt=\"" +
                         alternative.toHtmlEscaped() + "\" src=\"data:image/png;base64,",
                     picture});
  pieces_.push_back({"\">" + after + "\n"});
}

void HtmlPage::add_figure(const QImage& picture, const QString& caption) {
  add_picture("<figure>", picture, caption,
              "<figcaption>" + caption.toHtmlEscaped() + "</figcaption></figure>");
}

void HtmlPage::add_formula(const QString& label, const QImage& typeset, const QString& text) {
  const QString before = "<p><span class=\"label\">" + label.toHtmlEscaped() + "</span> ";
  if (typeset.isNull()) {
    pieces_.push_back({before + "<code>" + text.toHtmlEscaped() + "</code></p>\n"});
  } else {
    add_picture(before, typeset, text, "</p>");
  }
}

std::string HtmlPage::bytes() const {
  std::string page;
  for (const Piece& piece : pieces_) {
    page += to_std(piece.markup);
    if (!piece.picture.isNull()) {
      page += QByteArray::fromStdString(png_bytes(piece.picture)).toBase64().toStdString();
    }
  }
  return page + "</body></html>\n";
}

}  // namespace ansatz::gui
