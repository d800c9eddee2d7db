#pragma once

#include "ui/state/controller.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

// Fields for an experiment's form.
namespace workset {

/// A button with a menu of the presets, the main window's own strategy and files, to tick.
class StrategyChooser : public QPushButton {
    Q_OBJECT
public:
    /// Stands for whatever strategy the main window has, which may be neither a preset nor saved.
    static constexpr QLatin1String mainWindows{"*"};

    StrategyChooser(Controller& controller, const QStringList& ticked);

    /// For its tooltip.
    static QString help();

    /// Presets' names and files' paths.
    void setTicked(const QStringList& ticked);
    /// With the user's budget and tools. An error if none is ticked.
    Result<std::vector<Strategy>> strategies() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillMenu();

    Controller& m_controller;
    QStringList m_ticked;
};

/// A path to type or browse for. Several are separated by semicolons.
class PathField : public QWidget {
    Q_OBJECT
public:
    enum Kind : quint8 { File, Folder, Trace, Traces };
    /// `filter` is for a `File`, as in "Tasks (*.jsonl)".
    explicit PathField(Kind kind, const QString& placeholder = {}, const QString& filter = {});

    QStringList paths() const;
    QString path() const { return paths().value(0); }
    void setPaths(const QStringList& paths) { m_text->setText(paths.join("; ")); }

signals:
    void changed();

private:
    Kind m_kind;
    QLineEdit* m_text;
};

/// Numbers such as "10, 100, 1k".
class NumbersField : public QLineEdit {
    Q_OBJECT
public:
    NumbersField(const QString& text, double least, double most);

    /// In the order typed. An error names the field.
    Result<std::vector<double>> numbers() const;

private:
    double m_least;
    double m_most;
};

QSpinBox* numberField(int value, int least, int most, const QString& suffix = {});
QComboBox* choiceField(const QStringList& choices);

} // namespace workset
