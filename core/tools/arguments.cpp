#include "core/tools/arguments.h"

#include "core/base/text.h"

namespace workset {
namespace {

QString nameText(std::string_view name)
{
    return oneLine(QByteArrayView(name), 60);
}

/// The value in the JSON type that the parameter declares.
Result<Json> normalised(const Json& value, ArgumentType type)
{
    const QString spelled = value.isString() ? value.string() : QString::fromUtf8(value.dump());
    if (type == ArgumentType::Count) {
        bool isNumber = false;
        const double number = spelled.toDouble(&isNumber);
        if (!isNumber || number < 0 || number != std::floor(number))
            return Error{"a whole number, 0 or more"};
        return Json(qint64(std::min<double>(number, std::numeric_limits<int>::max())));
    }
    if (type == ArgumentType::Flag) {
        const qsizetype index = QStringList{"false", "true", "0", "1", "no", "yes"}.indexOf(spelled.toLower());
        if (index < 0)
            return Error{"true or false"};
        return Json(index % 2 == 1);
    }
    if (type == ArgumentType::Globs && value.isArray() && std::ranges::all_of(value.items(), &Json::isString)) {
        QStringList globs;
        for (const Json& glob : value.items())
            globs += glob.string();
        return Json(globs.join(u','));
    }
    if (value.isArray() || value.isObject())
        return Error{"a string"};
    return Json(spelled);
}

} // namespace

Json schemaOf(const std::vector<ToolParameter>& parameters)
{
    Json properties = Json::object();
    QStringList required;
    for (const ToolParameter& parameter : parameters) {
        Json property = Json::object({{"type", parameter.type == ArgumentType::Count  ? "integer"
                                               : parameter.type == ArgumentType::Flag ? "boolean"
                                                                                      : "string"}});
        if (!parameter.description.isEmpty())
            property.set("description", parameter.description);
        properties.set(parameter.name, property);
        if (parameter.isRequired)
            required += nameText(parameter.name);
    }
    Json schema = Json::object({{"type", "object"}, {"properties", properties}});
    if (!required.isEmpty())
        schema.set("required", required);
    return schema;
}

Result<Json> argumentObject(const QByteArray& text)
{
    Result<Json> json = text.trimmed().isEmpty() ? Json::object() : Json::parse(text);
    if (json && json->isString()) // Some models encode the object twice.
        json = Json::parse(json->utf8());
    if (!json)
        return Error{QString("The arguments are not valid JSON (%1).").arg(json.error().message)};
    if (!json->isObject() && !json->isNull())
        return Error{"The arguments must be a JSON object."};
    return json->isNull() ? Json::object() : *json;
}

Result<Arguments> Arguments::parse(const QByteArray& json, const std::vector<ToolParameter>& parameters)
{
    QStringList names;
    for (const ToolParameter& parameter : parameters)
        names += nameText(parameter.name);
    const auto refuse = [&](const QString& fault) {
        return Error{QString("%1 This tool takes: %2.").arg(fault, names.join(", "))};
    };
    const Result<Json> given = argumentObject(json);
    if (!given)
        return refuse(given.error().message);

    Arguments arguments;
    for (const auto& [name, value] : given->members()) {
        const auto parameter = std::ranges::find(parameters, name, &ToolParameter::name);
        if (parameter == parameters.end())
            return refuse(QString("Unknown argument \"%1\".").arg(nameText(name)));
        if (value.isNull() || (value.isString() && value.view().empty()))
            continue;
        const Result<Json> checked = normalised(value, parameter->type);
        if (!checked)
            return Error{QString("\"%1\" must be %2.").arg(nameText(name), checked.error().message)};
        arguments.m_values.set(name, *checked);
    }
    for (const ToolParameter& parameter : parameters) {
        if (parameter.isRequired && !arguments.m_values.contains(parameter.name))
            return refuse(QString("\"%1\" is required.").arg(nameText(parameter.name)));
    }
    return arguments;
}

qint64 Arguments::count(std::string_view name, qint64 fallback) const
{
    const qint64 value = m_values[name].integer().value_or(0);
    return value > 0 ? value : fallback;
}

} // namespace workset
