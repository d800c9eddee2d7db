#pragma once

#include "core/lab/laboratory.h"
#include "ui/kit/glossary.h"
#include "ui/state/controller.h"

#include <QWidget>

namespace workset {

/// One experiment in the lab: a small form, and the work that it asks for. The lab's window runs the work and shows
/// its result. Fields for the form are in lab_fields.h.
class ExperimentPage : public QWidget {
    Q_OBJECT
public:
    /// Runs off the GUI thread and may outlive the page, so it must own all that it uses.
    using Work = std::function<Result<LabResult>(Laboratory&)>;
    /// What it takes from the main window. Each includes those before it. The lab shows them, and offers no run while
    /// one is missing.
    enum class Uses : quint8 { Nothing, Model, Workspace, Task };
    struct About {
        /// The name of its command.
        QString key;
        QString title;
        QString question;
        Uses uses = Uses::Task;
        /// What the empty page says, where pressing Run is not the first thing to do.
        QString firstStep;
    };

    ExperimentPage(Controller& controller, About about);

    const About& about() const { return m_about; }
    /// Reads the form. An error is shown beside it.
    virtual Result<Work> prepare() = 0;
    /// Asked again whenever the main window's choices or run change.
    virtual QString whyNotOffered() const { return {}; }
    /// What to show of a result, whole or partial, as the live controls stand. It must be quick.
    virtual LabResult derive(const LabResult& measured) const { return measured; }
    /// Shown above the verdict, while there is a result.
    QWidget* liveControls() const { return m_live; }

signals:
    /// Has `derive` called again.
    void liveControlChanged();
    /// Has `about` and `whyNotOffered` read again.
    void offerChanged();
    void traceRequested(const QString& path);

protected:
    Controller& controller() const { return m_controller; }
    /// For `prepare`, on a page that uses them.
    Workspace workspace() const { return m_controller.selection().run().workspace.value(); }
    QString task() const { return m_controller.task(); }
    void setUses(Uses uses);

    /// Fields flow from left to right, each under its label. `tip` is plain text.
    template <class Widget>
    Widget* add(const QString& label, Widget* field, const QString& tip)
    {
        addField(label, field, tip);
        return field;
    }
    /// A row of its own, with the label on its left.
    template <class Widget>
    Widget* addLive(const QString& label, Widget* control)
    {
        addLiveRow(label, control);
        return control;
    }

private:
    void addField(const QString& label, QWidget* field, const QString& tip);
    void addLiveRow(const QString& label, QWidget* control);

    Controller& m_controller;
    About m_about;
    QWidget* m_live;
};

} // namespace workset
