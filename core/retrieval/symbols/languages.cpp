#include "core/retrieval/symbols/languages.h"

// What counts as a definition or a reference follows Aider, so that the two rank alike. Raise `tagsVersion` in
// tag_cache.cpp after any change here.
namespace workset {
namespace {

using enum TagRole;

std::vector<TagRule> cFamilyRules()
{
    constexpr const char* compounds = "struct_specifier|class_specifier|union_specifier|enum_specifier";
    return {
        {Definition, compounds, "name:type_identifier", "body:"},
        {Declaration, "class_specifier|enum_specifier", "name:type_identifier"},
        {Scope, compounds, "name:", "body:"},
        {Definition, "type_definition", "declarator:type_identifier"},
        {Definition, "function_declarator", "declarator:identifier|field_identifier"},
        {Definition, "function_declarator", "declarator:qualified_identifier/name:identifier"},
        {Scope, "function_declarator", "declarator:qualified_identifier/name:"},
        {Scope, "function_declarator", "declarator:operator_name|destructor_name|template_function"},
        {Scope, "namespace_definition", "name:"},
    };
}

std::vector<TagRule> scriptRules(bool isTyped)
{
    constexpr const char* holdsFunction = "value:arrow_function|function_expression";
    constexpr const char* assignsFunction = "right:arrow_function|function_expression";
    std::vector<TagRule> rules{
        {Definition, "function_declaration|generator_function_declaration|function_expression|generator_function",
         "name:"},
        {Definition, "class_declaration|class", "name:"},
        {Definition, "method_definition", "name:property_identifier|private_property_identifier"},
        {Definition, "variable_declarator", "name:identifier", holdsFunction},
        {Reference, "new_expression", "constructor:identifier"},
    };
    const std::vector<TagRule> typed{
        {Definition, "function_signature|method_signature|abstract_method_signature",
         "name:identifier|property_identifier"},
        {Definition, "abstract_class_declaration|interface_declaration|type_alias_declaration|enum_declaration",
         "name:"},
        {Definition, "module|internal_module", "name:identifier"},
        {Scope, "public_field_definition", "name:", holdsFunction},
        {Reference, "type_annotation", ":type_identifier"},
    };
    const std::vector<TagRule> untyped{
        {Definition, "pair", "key:property_identifier", holdsFunction},
        {Definition, "assignment_expression", "left:identifier", assignsFunction},
        {Definition, "assignment_expression", "left:member_expression/property:", assignsFunction},
        {Reference, "call_expression", "function:identifier"},
        {Reference, "call_expression", "function:member_expression/property:"},
    };
    const std::vector<TagRule>& more = isTyped ? typed : untyped;
    rules.insert(rules.end(), more.begin(), more.end());
    return rules;
}

std::vector<TagRule> pythonRules()
{
    return {
        {Definition, "class_definition|function_definition", "name:"},
        {Declaration, "assignment", "left:identifier", nullptr, 2},
        {Reference, "call", "function:identifier"},
        {Reference, "call", "function:attribute/attribute:"},
    };
}

std::vector<TagRule> goRules()
{
    return {
        {Definition, "function_declaration|method_declaration|type_spec", "name:"},
        {Declaration, "package_clause", ":package_identifier"},
        {Declaration, "var_declaration", ":var_spec/name:identifier"},
        {Declaration, "const_spec", "name:identifier"},
        {Reference, "call_expression", "function:identifier"},
        {Reference, "call_expression", "function:selector_expression/field:"},
        {Reference, "type_identifier", ""},
    };
}

std::vector<TagRule> rustRules()
{
    return {
        {Definition, "function_item|struct_item|enum_item|union_item|type_item|trait_item|macro_definition", "name:"},
        {Definition, "mod_item", "name:", "body:"},
        {Declaration, "mod_item", "name:"},
        {Scope, "impl_item", "type:generic_type/type:"},
        {Scope, "impl_item", "type:type_identifier|scoped_type_identifier|reference_type|primitive_type"},
        {Scope, "function_signature_item", "name:"},
        {Reference, "call_expression", "function:identifier"},
        {Reference, "call_expression", "function:field_expression/field:field_identifier"},
        {Reference, "macro_invocation", "macro:identifier"},
        {Reference, "impl_item", "trait:type_identifier"},
        {Reference, "impl_item", "type:type_identifier"},
    };
}

std::vector<TagRule> javaRules()
{
    return {
        {Definition, "class_declaration|interface_declaration|enum_declaration|record_declaration|method_declaration",
         "name:"},
        {Scope, "constructor_declaration|annotation_type_declaration", "name:"},
        {Reference, "method_invocation", "name:"},
        {Reference, "object_creation_expression", "type:type_identifier"},
        {Reference, "superclass|type_list", ":type_identifier"},
    };
}

} // namespace

const std::vector<SourceLanguage>& sourceLanguages()
{
    constexpr const char* cWrappers = "pointer_declarator|reference_declarator|function_definition|declaration|"
                                      "field_declaration|template_declaration";
    constexpr const char* scriptWrappers = "export_statement|lexical_declaration|variable_declaration";
    static const std::vector<SourceLanguage> languages{
        {"C", "c", {"c"}, cFamilyRules(), cWrappers},
        {"C++", "cpp", {"cpp", "cc", "cxx", "h", "hpp", "hh", "hxx", "ipp", "inl"}, cFamilyRules(), cWrappers},
        {"Python", "python", {"py", "pyi"}, pythonRules(), "decorated_definition"},
        {"JavaScript", "javascript", {"js", "jsx", "mjs", "cjs"}, scriptRules(false), scriptWrappers},
        {"TypeScript", "typescript", {"ts", "mts", "cts"}, scriptRules(true), scriptWrappers},
        {"TSX", "tsx", {"tsx"}, scriptRules(true), scriptWrappers},
        {"Go", "go", {"go"}, goRules()},
        {"Rust", "rust", {"rs"}, rustRules()},
        {"Java", "java", {"java"}, javaRules()},
    };
    return languages;
}

const SourceLanguage* sourceLanguageOf(const QString& path)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    for (const SourceLanguage& language : sourceLanguages()) {
        if (dot >= 0 && language.suffixes.contains(QStringView(path).sliced(dot + 1), Qt::CaseInsensitive))
            return &language;
    }
    return nullptr;
}

} // namespace workset
