#include "ui/dialogs/embeddings_dialog.h"

#include "core/models/remote/embeddings.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/grant_changes.h"

namespace workset {

void showEmbeddingSettings(QWidget* parent, Controller& controller)
{
    auto* dialog = new FormDialog(parent, Tr::tr("Embeddings"),
                                  Tr::tr("With an OpenAI-compatible endpoint, the index also ranks by meaning. You are "
                                         "asked before a workspace goes to one that is not on this machine. Leave the "
                                         "URL empty to rank by words alone."),
                                  Tr::tr("Save"));
    const EmbeddingEndpoint present = controller.choices().grants.embeddings.value_or(EmbeddingEndpoint());
    const auto field = [&](const char* name, const QString& label, const QString& text, const QString& example,
                           const QString& help) {
        QLineEdit* edit = dialog->add(label, new QLineEdit(text), help);
        edit->setObjectName(name);
        edit->setPlaceholderText(example);
        return edit;
    };
    const QLineEdit* url = field("embeddingsUrl", Tr::tr("Base &URL"), present.baseUrl,
                                 Tr::tr("such as %1").arg("http://localhost:11434/v1"),
                                 Tr::tr("The address of the server's API, as its own SDK takes it."));
    const QLineEdit* model =
        field("embeddingsModel", Tr::tr("&Model"), present.model, Tr::tr("such as %1").arg("all-minilm"),
              Tr::tr("The model that turns text into vectors, by its name on that server."));
    const QLineEdit* variable = field("embeddingsKey", Tr::tr("&Key variable"), present.keyVariable,
                                      Tr::tr("an environment variable's name, if a key is needed"),
                                      Tr::tr("The environment variable that holds the key. Only its name is saved."));
    dialog->start([&controller, url, model, variable]() -> Result<> {
        const EmbeddingEndpoint typed{url->text().trimmed(), model->text().trimmed(), variable->text().trimmed()};
        const bool isSet = !typed.baseUrl.isEmpty();
        if (const Result<> checked = isSet ? checkEmbeddingEndpoint(typed) : Result<>(); !checked)
            return checked.error();
        return changeGrants(controller,
                            [&](Grants& grants) { grants.embeddings = isSet ? std::optional(typed) : std::nullopt; });
    });
}

} // namespace workset
