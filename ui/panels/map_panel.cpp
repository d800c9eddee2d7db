#include "ui/panels/map_panel.h"

#include "core/base/tr.h"

#include <QComboBox>

#include <cmath>

namespace workset {
namespace {

/// Names the colours that the trace uses, on one line where they fit and else on two.
class Legend : public QWidget {
public:
    explicit Legend(const Selection& selection)
    {
        setFont(smallFont());
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(&selection, &Selection::runChanged, this, [this, &selection] {
            m_used = {};
            for (const Block& block : selection.trace().blocks)
                m_used[size_t(block.kind)] = true;
            arrange(nullptr);
            update();
        });
    }

protected:
    void resizeEvent(QResizeEvent*) override { arrange(nullptr); }
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        arrange(&painter);
    }

private:
    void arrange(QPainter* painter)
    {
        constexpr int margin = 8;
        const int line = fontMetrics().height() + 2;
        QPoint at(margin, 0);
        const auto add = [&](const QString& name, const QColor& colour, int height) {
            const int width = 12 + fontMetrics().horizontalAdvance(name) + 1;
            if (at.x() > margin && at.x() + width > this->width())
                at = {margin, at.y() + line};
            if (painter) {
                fillRounded(*painter, QRectF(at.x(), at.y() + std::round((line - height) / 2.0), 9, height), 2, colour);
                paintText(*painter, QRectF(at.x() + 12, at.y(), width, line), name, font(), theme().muted);
            }
            at.rx() += width + 6;
        };
        for (size_t kind = 0; kind < m_used.size(); ++kind) {
            if (m_used[kind])
                add(nameOf(BlockKind(kind)), theme().kinds[kind], 9);
        }
        add(Tr::tr("cached"), theme().cacheRead, 3);
        add(Tr::tr("written"), theme().cacheWrite, 3);
        if (!painter)
            setFixedHeight(at.y() + line);
    }

    std::array<bool, keyCount<BlockKind>> m_used{};
};

} // namespace

MapPanel::MapPanel(Controller& controller)
    : Panel(
          "map", Tr::tr("Context map"),
          Tr::tr("Each row is one request to the model, with its blocks in the order sent. The line under a row shows "
                 "what was read from the cache and what was written to it. Ctrl and the wheel zoom.")),
      m_map(new ContextMap(controller))
{
    setNote(Tr::tr("one row a call · blocks in the order sent · width = tokens"));
    body().addWidget(m_map, 1);
    body().addWidget(new Legend(controller.selection()));
    setFocusProxy(m_map);

    auto* branches = new QComboBox;
    branches->setObjectName("branches");
    branches->setAccessibleName(Tr::tr("Branch"));
    branches->setFont(smallFont());
    branches->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addToTitle(branches);
    branches->hide();
    connect(branches, &QComboBox::activated, this,
            [&controller](int index) { controller.runner().switchBranch({index}); });
    connect(&controller.selection(), &Selection::runChanged, this, [branches, &controller] {
        const Trace& trace = controller.selection().trace();
        branches->clear();
        for (const Branch& branch : trace.branches) {
            const QString name = Tr::tr("Branch %1").arg(branches->count() + 1);
            branches->addItem(branch.parent
                                  ? Tr::tr("%1, from call %2").arg(name, QString::number(numberOf(branch.forkedAt)))
                                  : name);
        }
        branches->setCurrentIndex(controller.selection().run().branch.value);
        branches->setVisible(branches->count() > 1);
    });
}

} // namespace workset
