#pragma once

#include "core/models/script/scripted_model.h"

namespace workset {

/// Plays the script in a file. Each run reads it again, so it can be edited between them.
class ScriptFile : public Model {
public:
    /// It has no replies until `startOver`.
    explicit ScriptFile(QString path) : m_path(std::move(path)) {}

    Exchange complete(const Request& request, const CallObserver& observer) override;
    Result<> startOver() override;

private:
    QString m_path;
    ScriptedModel m_script{std::vector<Reply>()};
};

} // namespace workset
