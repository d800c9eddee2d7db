#pragma once

#include "core/models/remote/endpoint.h"
#include "core/workspace/workspace.h"
#include "ui/kit/theme.h"

#include <QSettings>

namespace workset {

/// An endpoint that the user added, with the models that they have used there.
struct SavedEndpoint {
    Endpoint endpoint;
    QStringList models;
};

/// What the window remembers between sessions, in the user's configuration folder. It never holds a key.
class Preferences {
public:
    Preferences();

    ThemeChoice themeChoice() const;
    void setThemeChoice(ThemeChoice choice);
    QByteArray geometry() const { return m_settings.value("window/geometry").toByteArray(); }
    QByteArray layout() const { return m_settings.value("window/layout").toByteArray(); }
    void setWindow(const QByteArray& geometry, const QByteArray& layout);
    Millis pace() const { return m_settings.value("run/pace_ms", 500).toLongLong(); }
    void setPace(Millis pace) { m_settings.setValue("run/pace_ms", pace); }
    /// With {file} and {line}.
    QString editorCommand() const { return m_settings.value("editor/command").toString(); }
    void setEditorCommand(const QString& command) { m_settings.setValue("editor/command", command); }

    /// Folders and traces, newest first.
    QStringList recent() const { return m_settings.value("recent/paths").toStringList(); }
    void addRecent(const QString& path);
    /// Those among the settings, and the latest that were saved or chosen elsewhere.
    QStringList strategyFiles() const;
    void addStrategyFile(const QString& path);
    WorkspaceFilter filterFor(const QString& source) const;
    void setFilter(const QString& source, const WorkspaceFilter& filter);

    static Result<std::vector<SavedEndpoint>> endpoints();
    static Result<> setEndpoints(const std::vector<SavedEndpoint>& endpoints);

private:
    QSettings m_settings;
};

} // namespace workset
