#pragma once

#include <QByteArrayList>

namespace workset::testing {

/// A PDF with these lines on each page. With `isLocked`, it asks for a password that nobody has.
inline QByteArray samplePdf(const QList<QByteArrayList>& pages, bool isLocked = false)
{
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"};
    QByteArray kids;
    for (const QByteArrayList& lines : pages) {
        QByteArray stream = "BT /F 10 Tf 12 TL 40 780 Td";
        for (const QByteArray& line : lines)
            stream += " (" + line + ") '";
        stream += " ET";
        objects += "<</Length " + QByteArray::number(stream.size()) + ">>\nstream\n" + stream + "\nendstream";
        objects += "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents " +
                   QByteArray::number(objects.size()) + " 0 R>>";
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Count " + QByteArray::number(pages.size()) + "/Kids[" + kids + "]>>";
    QByteArray pdf = "%PDF-1.4\n";
    const QByteArray size = QByteArray::number(objects.size() + 1);
    QByteArray table = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (qsizetype i = 0; i < objects.size(); ++i) {
        table += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(i + 1) + " 0 obj\n" + objects[i] + "\nendobj\n";
    }
    const QByteArray key = '(' + QByteArray(32, 'k') + ')';
    const QByteArray lock = "/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key + "/U" + key + ">>";
    return pdf + table + "trailer\n<</Root 1 0 R/Size " + size + (isLocked ? lock : QByteArray()) + ">>\nstartxref\n" +
           QByteArray::number(pdf.size()) + "\n%%EOF\n";
}

} // namespace workset::testing
