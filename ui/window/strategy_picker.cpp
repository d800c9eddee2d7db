#include "ui/window/strategy_picker.h"

#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/tools/tool.h"
#include "ui/dialogs/strategy_editor.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/painting.h"
#include "ui/kit/wrapped_label.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>
#include <QStackedLayout>

namespace workset {
namespace {

struct PickerEntry {
    /// A preset's name or a file. Empty for a strategy that is in use and in no file.
    QString source;
    Strategy strategy;
    /// Why the file cannot be used.
    QString fault;
    bool isCurrent = false;
};

struct PickerGroup {
    QString title;
    std::vector<PickerEntry> entries;
};

/// Only for showing: a strategy is chosen by its source.
PickerEntry translated(PickerEntry entry)
{
    Strategy& strategy = entry.strategy;
    for (QString* text : {&strategy.title, &strategy.description, &strategy.modelledOn})
        *text = translatedData(*text);
    for (QString& difference : strategy.differences)
        difference = translatedData(difference);
    return entry;
}

std::vector<PickerGroup> strategyGroups(Controller& controller)
{
    const Strategy& current = controller.choices().strategy;
    const Document currentDocument = documentOf(current);
    std::vector<PickerGroup> groups{{"Basics", {}}, {"Retrieval", {}}, {"Harnesses", {}}, {"Long tasks", {}}};
    bool hasCurrent = false;
    const auto add = [&](const QString& title, const PickerEntry& entry) {
        const auto group = std::ranges::find(groups, title, &PickerGroup::title);
        (group == groups.end() ? groups.emplace_back(PickerGroup{title, {}}) : *group)
            .entries.push_back(translated(entry));
        hasCurrent = hasCurrent || entry.isCurrent;
    };
    for (const QString& name : presetNames()) {
        if (const Result<Strategy> preset = loadStrategy(name, toolNames()))
            add(preset->group, {name, *preset, {}, name == current.name});
    }
    for (const QString& path : controller.preferences().strategyFiles()) {
        if (const Result<Strategy> own = loadStrategy(path, toolNames())) {
            add(Tr::tr("Yours"), {path, *own, {}, !hasCurrent && documentOf(*own) == currentDocument});
        } else {
            PickerEntry broken{path, {}, own.error().message};
            broken.strategy.title = QFileInfo(path).fileName();
            add(Tr::tr("Yours"), broken);
        }
    }
    if (!hasCurrent)
        add(Tr::tr("Yours"), {{}, current, {}, true});
    std::erase_if(groups, [](const PickerGroup& group) { return group.entries.empty(); });
    return groups;
}

class PickerButton : public QAbstractButton {
public:
    PickerButton(const PickerEntry& entry, std::function<void()> onLook)
        : m_isCurrent(entry.isCurrent), m_isBroken(!entry.fault.isEmpty()), m_onLook(std::move(onLook))
    {
        setObjectName(entry.source);
        setAccessibleName(oneLine(entry.strategy.title, 60));
        setAccessibleDescription(entry.strategy.description);
        setFocusPolicy(Qt::StrongFocus);
        if (const QString& model = entry.strategy.modelledOn;
            !model.startsWith(accessibleName()) && model.left(1).isUpper())
            m_model = oneLine(model, 24);
        const int line = fontMetrics().height();
        const int needed = QFontMetrics(strongFont()).horizontalAdvance(accessibleName()) +
                           QFontMetrics(smallFont()).horizontalAdvance(m_model) + 48;
        setMinimumWidth(std::clamp(needed, 7 * line, 14 * line));
        setFixedHeight(line + 9);
    }

protected:
    void enterEvent(QEnterEvent*) override { setFocus(); }
    void focusInEvent(QFocusEvent*) override
    {
        m_onLook();
        update();
    }
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
            click();
        else
            event->ignore();
    }
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const Theme& colours = theme();
        if (hasFocus())
            fillRounded(painter, rect(), 6, colours.tint(colours.accent));
        const QRectF ring(8, height() / 2.0 - 6.5, 13, 13);
        fillRounded(painter, ring, 6.5, colours.surface, m_isCurrent ? colours.accent : colours.muted);
        if (m_isCurrent)
            fillRounded(painter, ring.adjusted(3, 3, -3, -3), 3.5, colours.accent);
        const QRectF room = rect().adjusted(28, 0, -4, 0);
        const double taken = paintText(painter, room, accessibleName(), m_isCurrent ? strongFont() : font(),
                                       m_isBroken ? colours.bad : colours.text);
        paintText(painter, room.adjusted(taken + 7, 1, 0, 0), m_model, smallFont(), colours.muted);
    }

private:
    /// The harness, if it has a name that the title does not give.
    QString m_model;
    bool m_isCurrent;
    bool m_isBroken;
    std::function<void()> m_onLook;
};

QWidget* detailsOf(const PickerEntry& entry)
{
    const Strategy& strategy = entry.strategy;
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setSpacing(3);
    const auto add = [&](const QString& text, const QFont& font, QColor Theme::*colour) {
        if (!text.isEmpty())
            layout->addWidget(new WrappedLabel(oneLine(text, 600), font, colour));
    };
    add(strategy.modelledOn.isEmpty() ? strategy.title
                                      : Tr::tr("%1, modelled on %2").arg(strategy.title, strategy.modelledOn),
        strongFont(), &Theme::text);
    add(strategy.description, page->font(), &Theme::text);
    add(entry.fault, page->font(), &Theme::bad);
    if (entry.fault.isEmpty() && !presetNames().contains(entry.source))
        add(entry.source.isEmpty() ? Tr::tr("Not saved. The editor can save it.") : entry.source, smallFont(),
            &Theme::muted);
    if (!strategy.tools.offered.isEmpty())
        add(Tr::tr("Tools: %1").arg(formatList(strategy.tools.offered)), smallFont(), &Theme::muted);
    if (!strategy.differences.isEmpty()) {
        layout->addSpacing(5);
        add(Tr::tr("Known differences"), smallFont(QFont::DemiBold), &Theme::muted);
    }
    for (const QString& difference : strategy.differences.mid(0, 10))
        add(QString::fromUtf8("• ") + difference, smallFont(), &Theme::muted);
    layout->addStretch(1);
    return page;
}

class StrategyPicker : public QWidget {
public:
    StrategyPicker(QWidget* window, Controller& controller) : QWidget(window, Qt::Popup), m_details(new QWidget)
    {
        setObjectName("strategyPicker");
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(10, 12, 10, 10);
        layout->setSpacing(20);
        layout->addLayout(makeColumns(controller));
        layout->addWidget(m_details, 1);

        auto* footer = new QHBoxLayout;
        footer->setSpacing(6);
        footer->setContentsMargins(8, 0, 0, 0);
        footer->addWidget(new WrappedLabel(Tr::tr("A switch keeps the history, and takes effect at the next call."),
                                           smallFont(), &Theme::muted),
                          1);
        const auto add = [&](const QString& name, const QString& text, const std::function<void()>& perform) {
            auto* button = new QPushButton(text);
            button->setObjectName(name);
            connect(button, &QPushButton::clicked, this, &QWidget::close);
            connect(button, &QPushButton::clicked, window, perform);
            footer->addWidget(button);
        };
        add("fromFile", Tr::tr("From a File…"), [window, &controller] {
            chooseFile(window, Tr::tr("Strategies (*.json)"), {},
                       [&controller](const QString& path) { controller.chooseStrategy(path); });
        });
        add("edit", Tr::tr("Edit the Chosen One…"), [window, &controller] { editStrategy(window, controller); });
        layout->addLayout(footer);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        fillRounded(painter, rect(), 0, theme().surface, theme().tint(theme().muted, 0.5));
        for (const int y : {m_details->y() - 10, m_details->geometry().bottom() + 10})
            painter.fillRect(QRect(1, y, width() - 2, 1), theme().hairline);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const int across = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
        const int down = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
        for (qsizetype column = 0; (across != 0 || down != 0) && column < m_columns.size(); ++column) {
            if (const qsizetype row = m_columns[column].indexOf(focusWidget()); row >= 0) {
                const QWidgetList& next = m_columns[std::clamp<qsizetype>(column + across, 0, m_columns.size() - 1)];
                return next[std::clamp<qsizetype>(row + down, 0, next.size() - 1)]->setFocus();
            }
        }
        QWidget::keyPressEvent(event);
    }

private:
    QLayout* makeColumns(Controller& controller)
    {
        constexpr int mostRows = 10;
        auto* details = new QStackedLayout(m_details);
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(6);
        grid->setVerticalSpacing(0);
        for (const PickerGroup& group : strategyGroups(controller)) {
            auto* heading = new WrappedLabel(translatedData(group.title), smallFont(QFont::DemiBold), &Theme::muted);
            heading->setContentsMargins(8, 0, 0, 4);
            grid->addWidget(heading, 0, int(m_columns.size()));
            m_columns.emplace_back();
            for (const PickerEntry& entry : group.entries) {
                if (m_columns.last().size() == mostRows)
                    m_columns.emplace_back();
                const int page = details->addWidget(detailsOf(entry));
                auto* button = new PickerButton(entry, [=] { details->setCurrentIndex(page); });
                connect(button, &QAbstractButton::clicked, this, [this, &controller, source = entry.source] {
                    close();
                    if (!source.isEmpty())
                        controller.chooseStrategy(source);
                });
                m_columns.last().append(button);
                grid->addWidget(button, int(m_columns.last().size()), int(m_columns.size()) - 1);
                if (entry.isCurrent) {
                    details->setCurrentIndex(page);
                    m_current = button;
                }
            }
        }
        return grid;
    }

    void showEvent(QShowEvent*) override { m_current->setFocus(); }

    QWidget* m_details;
    QWidget* m_current = nullptr;
    QList<QWidgetList> m_columns;
};

} // namespace

void pickStrategy(QWidget* window, Controller& controller, QPoint corner)
{
    auto* picker = new StrategyPicker(window, controller);
    const QRect room = window->screen()->availableGeometry();
    // As tall as the longest description needs, so that nothing moves under the pointer.
    const int width = std::max(picker->minimumSizeHint().width(), 46 * picker->fontMetrics().height());
    QRect place(QPoint(), QSize(width, picker->layout()->totalHeightForWidth(width)).boundedTo(room.size()));
    place.moveTopRight(corner);
    place.moveTo(std::clamp(place.left(), room.left(), room.left() + room.width() - place.width()),
                 std::clamp(place.top(), room.top(), room.top() + room.height() - place.height()));
    picker->setGeometry(place);
    picker->show();
}

} // namespace workset
