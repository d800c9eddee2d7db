#include "ui/dialogs/strategy/key_controls.h"

#include "ui/kit/painting.h"

#include <QAbstractButton>
#include <QAbstractTextDocumentLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QWheelEvent>

namespace workset {
namespace {

using EditHandler = std::function<void(const Json&)>;

class OnOffSwitch : public QAbstractButton {
public:
    OnOffSwitch() { setFixedSize(36, 20); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const Theme& colours = theme();
        fillRounded(painter, rect(), 10, isChecked() ? colours.accent : colours.tint(colours.muted, 0.45),
                    hasFocus() ? colours.text : QColor());
        fillRounded(painter, QRectF(isChecked() ? 19 : 3, 3, 14, 14), 7, colours.surface);
    }
};

class ChoiceChip : public QAbstractButton {
public:
    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance("✓ " + text()) + 12, fontMetrics().height() + 8};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const Theme& colours = theme();
        const QColor border = isChecked() ? colours.accent : colours.hairline;
        fillRounded(painter, rect(), height() / 2.0, isChecked() ? colours.tint(colours.accent) : colours.surface,
                    hasFocus() ? colours.text : border);
        paintText(painter, rect(), isChecked() ? "✓ " + text() : text(), font(),
                  isChecked() ? colours.accent : colours.muted, Qt::AlignHCenter);
    }
};

/// Scrolling the form past it changes nothing.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QAbstractButton* asToggle(QAbstractButton* button, bool isOn)
{
    button->setCheckable(true);
    button->setChecked(isOn);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QString spokenChoice(const QString& choice)
{
    return choice.isEmpty() ? Tr::tr("(usual)") : nameOfChoice(choice);
}

QString spokenNumber(double number)
{
    return QLocale().toString(number, 'f', QLocale::FloatingPointShortest);
}

QStringList textsOf(const Json& list)
{
    QStringList texts;
    for (const Json& item : list.items())
        texts.append(item.string());
    return texts;
}

bool isParagraph(const StrategyKey& key)
{
    return key.path == "description" || key.path == "system_prompt";
}

QWidget* switchFor(const StrategyKey& key, const Json& value, const EditHandler& onEdit)
{
    const bool isSection = key.kind == StrategyKey::Section;
    QAbstractButton* button = asToggle(new OnOffSwitch, value.boolean().value_or(!value.isNull()));
    QObject::connect(button, &QAbstractButton::toggled, button, [=, initial = key.initial](bool isOn) {
        onEdit(!isSection ? Json(isOn) : isOn ? initial : Json());
    });
    return button;
}

QWidget* numberBox(const StrategyKey& key, const Json& value, const EditHandler& onEdit)
{
    auto* box = new QLineEdit(value.number() ? spokenNumber(*value.number()) : value.string());
    box->setAlignment(Qt::AlignRight);
    box->setFixedWidth(6 * box->fontMetrics().height());
    box->setPlaceholderText(key.initial.number() ? spokenNumber(*key.initial.number()) : Tr::tr("off"));
    QObject::connect(box, &QLineEdit::textEdited, box, [onEdit](const QString& text) {
        bool isNumber = false;
        const double number = QLocale().toDouble(text, &isNumber);
        // While a number is being edited, its commas are often out of place.
        const qint64 whole = isNumber ? 0 : QString(text).remove(QLocale().groupSeparator()).toLongLong();
        if (isNumber && std::isfinite(number))
            onEdit(number);
        else if (whole >= 100)
            onEdit(whole);
        else
            onEdit(text.trimmed().isEmpty() ? Json() : Json(text));
    });
    return box;
}

QWidget* choiceBox(const StrategyKey& key, const Json& value, const EditHandler& onEdit)
{
    auto* box = new SteadyComboBox;
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMaxVisibleItems(24);
    for (const QString& choice : (key.isOptional ? QStringList(QString()) : QStringList()) + key.choices)
        box->addItem(spokenChoice(choice), choice);
    box->setCurrentIndex(std::max(0, box->findData(value.string())));
    box->setFixedWidth(9 * box->fontMetrics().height());
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [=] {
        const QString choice = box->currentData().toString();
        onEdit(choice.isEmpty() ? Json() : Json(choice));
    });
    return box;
}

QWidget* chipsFor(const StrategyKey& key, const Json& value, const EditHandler& onEdit)
{
    constexpr int columns = 4;
    auto* chips = new QWidget;
    auto* grid = new QGridLayout(chips);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    // Order reaches the request, so what was there keeps its place.
    QStringList order = textsOf(value) + key.choices;
    order.removeDuplicates();
    const auto report = [=] {
        QStringList chosen = order;
        chosen.removeIf([&](const QString& choice) {
            const auto* chip = chips->findChild<QAbstractButton*>(choice);
            return !chip || !chip->isChecked();
        });
        onEdit(chosen);
    };
    for (const QString& choice : key.choices) {
        QAbstractButton* chip = asToggle(new ChoiceChip, textsOf(value).contains(choice));
        chip->setObjectName(choice);
        chip->setText(spokenChoice(choice));
        const int index = grid->count();
        grid->addWidget(chip, index / columns, index % columns);
        QObject::connect(chip, &QAbstractButton::toggled, chips, report);
    }
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    return chips;
}

QWidget* linesBox(const StrategyKey& key, const Json& value, const EditHandler& onEdit)
{
    const bool isList = key.kind == StrategyKey::TextList;
    auto* box = new QPlainTextEdit(isList ? textsOf(value).join(u'\n') : value.string());
    box->setTabChangesFocus(true);
    box->setPlaceholderText(isList ? Tr::tr("One on each line") : QString());
    const auto fit = [box] {
        const int lines = std::clamp(int(box->document()->size().height()), 2, 14);
        box->setFixedHeight(lines * box->fontMetrics().lineSpacing() + 14);
    };
    fit();
    QObject::connect(box->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, box, fit);
    QObject::connect(box, &QPlainTextEdit::textChanged, box, [=] {
        const QString text = box->toPlainText();
        QStringList items;
        for (const QString& line : text.split(u'\n'))
            items.append(line.trimmed());
        items.removeAll(QString());
        onEdit(isList ? Json(items) : text.isEmpty() ? Json() : Json(text));
    });
    return box;
}

QWidget* textBox(const StrategyKey&, const Json& value, const EditHandler& onEdit)
{
    auto* box = new QLineEdit(value.string());
    box->setFixedWidth(12 * box->fontMetrics().height());
    QObject::connect(box, &QLineEdit::textEdited, box,
                     [onEdit](const QString& text) { onEdit(text.isEmpty() ? Json() : Json(text)); });
    return box;
}

decltype(&textBox) makerFor(const StrategyKey& key)
{
    switch (key.kind) {
    case StrategyKey::Whole:
    case StrategyKey::Fraction: return numberBox;
    case StrategyKey::Text: return !key.choices.isEmpty() ? choiceBox : isParagraph(key) ? linesBox : textBox;
    case StrategyKey::TextList: return key.choices.isEmpty() ? linesBox : chipsFor;
    case StrategyKey::Section:
    case StrategyKey::Flag: break;
    }
    return switchFor;
}

} // namespace

QWidget* controlFor(const StrategyKey& key, const Json& value, const std::function<void(const Json&)>& onEdit)
{
    QWidget* control = makerFor(key)(key, value, onEdit);
    control->setObjectName(key.path);
    control->setAccessibleName(key.label);
    control->setAccessibleDescription(key.help);
    control->setToolTip(plainTip(explanationOf(key), key.label));
    return control;
}

bool isWide(const StrategyKey& key)
{
    return key.kind == StrategyKey::TextList || isParagraph(key);
}

QString explanationOf(const StrategyKey& key)
{
    // Higher limits only guard against overflow.
    constexpr double worthTelling = 1e5;
    const QString least = spokenNumber(key.range.least);
    if (key.range.most < worthTelling)
        return key.help + u' ' + Tr::tr("From %1 to %2.").arg(least, spokenNumber(key.range.most));
    return key.range.least > 1 ? key.help + u' ' + Tr::tr("At least %1.").arg(least) : key.help;
}

} // namespace workset
