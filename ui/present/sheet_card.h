#pragma once

#include "ui/present/sheet.h"
#include "ui/present/stage_part.h"

namespace workset {

class TextView;

/// Shows as much of a sheet as fits in large type, and says how many rows did not.
class SheetCard : public StagePart {
    Q_OBJECT
public:
    SheetCard(QWidget* stage, const QString& name);

    void setSheet(Sheet sheet);
    /// What it takes to show all of it.
    double wantedHeight(double width) const;
    /// Moves a block's text by most of a screen, down or with -1 up.
    void scrollText(int by);

protected:
    void paint(QPainter& painter) const override;
    void placed() override;

private:
    /// Where the parts of a row start, from the left edge of the rows.
    struct Columns {
        double bar = 0;
        double value = 0;
    };

    Columns columnsFor(double width) const;
    void paintRows(QPainter& painter, const QRectF& room) const;
    void paintRow(QPainter& painter, const QRectF& rect, const SheetRow& row, const Columns& columns) const;

    Sheet m_sheet;
    TextView* m_text;
};

} // namespace workset
