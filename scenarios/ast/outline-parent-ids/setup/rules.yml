{"id": "in-rust-use", "language": "Rust", "role": "member", "parentRuleIds": ["rust-use"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-use"}
---
{"id": "in-rust-mod", "language": "Rust", "role": "member", "parentRuleIds": ["rust-mod"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-mod"}
---
{"id": "in-rust-function", "language": "Rust", "role": "member", "parentRuleIds": ["rust-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-function"}
---
{"id": "in-rust-struct", "language": "Rust", "role": "member", "parentRuleIds": ["rust-struct"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-struct"}
---
{"id": "in-rust-enum", "language": "Rust", "role": "member", "parentRuleIds": ["rust-enum"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-enum"}
---
{"id": "in-rust-trait", "language": "Rust", "role": "member", "parentRuleIds": ["rust-trait"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-trait"}
---
{"id": "in-rust-impl", "language": "Rust", "role": "member", "parentRuleIds": ["rust-impl"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-impl"}
---
{"id": "in-rust-const-public", "language": "Rust", "role": "member", "parentRuleIds": ["rust-const-public"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-const-public"}
---
{"id": "in-rust-const", "language": "Rust", "role": "member", "parentRuleIds": ["rust-const"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-const"}
---
{"id": "in-rust-static-public", "language": "Rust", "role": "member", "parentRuleIds": ["rust-static-public"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-static-public"}
---
{"id": "in-rust-static", "language": "Rust", "role": "member", "parentRuleIds": ["rust-static"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "rust-static"}
---
{"id": "in-ts-import", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-import"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-import"}
---
{"id": "in-ts-export-from", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-from"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-from"}
---
{"id": "in-ts-export-list", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-list"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-list"}
---
{"id": "in-ts-export-namespace", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-namespace"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-namespace"}
---
{"id": "in-ts-namespace", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-namespace"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-namespace"}
---
{"id": "in-ts-export-ambient-module", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-ambient-module"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-ambient-module"}
---
{"id": "in-ts-ambient-module", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-ambient-module"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-ambient-module"}
---
{"id": "in-ts-export-function", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-function"}
---
{"id": "in-ts-function", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-function"}
---
{"id": "in-ts-export-class", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-class"}
---
{"id": "in-ts-class", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-class"}
---
{"id": "in-ts-export-interface", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-interface"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-interface"}
---
{"id": "in-ts-interface", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-interface"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-interface"}
---
{"id": "in-ts-export-type", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-type"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-type"}
---
{"id": "in-ts-type", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-type"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-type"}
---
{"id": "in-ts-export-enum", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-enum"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-enum"}
---
{"id": "in-ts-enum", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-enum"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-enum"}
---
{"id": "in-ts-export-const", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-const"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-const"}
---
{"id": "in-ts-export-const-typed", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-const-typed"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-const-typed"}
---
{"id": "in-ts-export-let", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-let"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-let"}
---
{"id": "in-ts-export-let-typed", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-export-let-typed"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-export-let-typed"}
---
{"id": "in-ts-top-level-arrow-function", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-top-level-arrow-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-top-level-arrow-function"}
---
{"id": "in-ts-top-level-const", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-top-level-const"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-top-level-const"}
---
{"id": "in-ts-top-level-const-typed", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-top-level-const-typed"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-top-level-const-typed"}
---
{"id": "in-ts-top-level-let-uninitialized", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-top-level-let-uninitialized"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-top-level-let-uninitialized"}
---
{"id": "in-ts-top-level-let", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-top-level-let"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-top-level-let"}
---
{"id": "in-ts-top-level-let-typed", "language": "TypeScript", "role": "member", "parentRuleIds": ["ts-top-level-let-typed"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ts-top-level-let-typed"}
---
{"id": "in-tsx-import", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-import"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-import"}
---
{"id": "in-tsx-export-from", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-from"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-from"}
---
{"id": "in-tsx-export-list", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-list"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-list"}
---
{"id": "in-tsx-export-namespace", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-namespace"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-namespace"}
---
{"id": "in-tsx-namespace", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-namespace"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-namespace"}
---
{"id": "in-tsx-export-ambient-module", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-ambient-module"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-ambient-module"}
---
{"id": "in-tsx-ambient-module", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-ambient-module"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-ambient-module"}
---
{"id": "in-tsx-export-function", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-function"}
---
{"id": "in-tsx-function", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-function"}
---
{"id": "in-tsx-export-class", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-class"}
---
{"id": "in-tsx-class", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-class"}
---
{"id": "in-tsx-export-interface", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-interface"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-interface"}
---
{"id": "in-tsx-interface", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-interface"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-interface"}
---
{"id": "in-tsx-export-type", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-type"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-type"}
---
{"id": "in-tsx-type", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-type"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-type"}
---
{"id": "in-tsx-export-enum", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-enum"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-enum"}
---
{"id": "in-tsx-enum", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-enum"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-enum"}
---
{"id": "in-tsx-export-const", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-const"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-const"}
---
{"id": "in-tsx-export-const-typed", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-const-typed"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-const-typed"}
---
{"id": "in-tsx-export-let", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-let"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-let"}
---
{"id": "in-tsx-export-let-typed", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-export-let-typed"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-export-let-typed"}
---
{"id": "in-tsx-top-level-arrow-function", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-top-level-arrow-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-top-level-arrow-function"}
---
{"id": "in-tsx-top-level-const", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-top-level-const"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-top-level-const"}
---
{"id": "in-tsx-top-level-const-typed", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-top-level-const-typed"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-top-level-const-typed"}
---
{"id": "in-tsx-top-level-let-uninitialized", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-top-level-let-uninitialized"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-top-level-let-uninitialized"}
---
{"id": "in-tsx-top-level-let", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-top-level-let"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-top-level-let"}
---
{"id": "in-tsx-top-level-let-typed", "language": "Tsx", "role": "member", "parentRuleIds": ["tsx-top-level-let-typed"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "tsx-top-level-let-typed"}
---
{"id": "in-js-import", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-import"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-import"}
---
{"id": "in-js-export-from", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-export-from"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-export-from"}
---
{"id": "in-js-export-list", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-export-list"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-export-list"}
---
{"id": "in-js-export-function", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-export-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-export-function"}
---
{"id": "in-js-function", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-function"}
---
{"id": "in-js-export-class", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-export-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-export-class"}
---
{"id": "in-js-class", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-class"}
---
{"id": "in-js-export-const", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-export-const"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-export-const"}
---
{"id": "in-js-export-let", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-export-let"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-export-let"}
---
{"id": "in-js-top-level-arrow-function", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-top-level-arrow-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-top-level-arrow-function"}
---
{"id": "in-js-top-level-const", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-top-level-const"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-top-level-const"}
---
{"id": "in-js-top-level-let-uninitialized", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-top-level-let-uninitialized"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-top-level-let-uninitialized"}
---
{"id": "in-js-top-level-let", "language": "JavaScript", "role": "member", "parentRuleIds": ["js-top-level-let"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "js-top-level-let"}
---
{"id": "in-python-import", "language": "Python", "role": "member", "parentRuleIds": ["python-import"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "python-import"}
---
{"id": "in-python-import-from", "language": "Python", "role": "member", "parentRuleIds": ["python-import-from"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "python-import-from"}
---
{"id": "in-python-class", "language": "Python", "role": "member", "parentRuleIds": ["python-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "python-class"}
---
{"id": "in-python-module-constant", "language": "Python", "role": "member", "parentRuleIds": ["python-module-constant"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "python-module-constant"}
---
{"id": "in-python-module-variable", "language": "Python", "role": "member", "parentRuleIds": ["python-module-variable"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "python-module-variable"}
---
{"id": "in-python-async-function", "language": "Python", "role": "member", "parentRuleIds": ["python-async-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "python-async-function"}
---
{"id": "in-python-function", "language": "Python", "role": "member", "parentRuleIds": ["python-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "python-function"}
---
{"id": "in-go-import", "language": "Go", "role": "member", "parentRuleIds": ["go-import"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "go-import"}
---
{"id": "in-go-function", "language": "Go", "role": "member", "parentRuleIds": ["go-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "go-function"}
---
{"id": "in-go-method", "language": "Go", "role": "member", "parentRuleIds": ["go-method"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "go-method"}
---
{"id": "in-go-struct-type", "language": "Go", "role": "member", "parentRuleIds": ["go-struct-type"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "go-struct-type"}
---
{"id": "in-go-interface-type", "language": "Go", "role": "member", "parentRuleIds": ["go-interface-type"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "go-interface-type"}
---
{"id": "in-go-type", "language": "Go", "role": "member", "parentRuleIds": ["go-type"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "go-type"}
---
{"id": "in-go-const", "language": "Go", "role": "member", "parentRuleIds": ["go-const"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "go-const"}
---
{"id": "in-go-var", "language": "Go", "role": "member", "parentRuleIds": ["go-var"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "go-var"}
---
{"id": "in-kotlin-import-alias", "language": "Kotlin", "role": "member", "parentRuleIds": ["kotlin-import-alias"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "kotlin-import-alias"}
---
{"id": "in-kotlin-import", "language": "Kotlin", "role": "member", "parentRuleIds": ["kotlin-import"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "kotlin-import"}
---
{"id": "in-kotlin-enum", "language": "Kotlin", "role": "member", "parentRuleIds": ["kotlin-enum"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "kotlin-enum"}
---
{"id": "in-kotlin-interface", "language": "Kotlin", "role": "member", "parentRuleIds": ["kotlin-interface"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "kotlin-interface"}
---
{"id": "in-kotlin-object", "language": "Kotlin", "role": "member", "parentRuleIds": ["kotlin-object"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "kotlin-object"}
---
{"id": "in-kotlin-class", "language": "Kotlin", "role": "member", "parentRuleIds": ["kotlin-class"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "kotlin-class"}
---
{"id": "in-kotlin-function", "language": "Kotlin", "role": "member", "parentRuleIds": ["kotlin-function"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "kotlin-function"}
---
{"id": "in-java-static-import", "language": "Java", "role": "member", "parentRuleIds": ["java-static-import"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "java-static-import"}
---
{"id": "in-java-import", "language": "Java", "role": "member", "parentRuleIds": ["java-import"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "java-import"}
---
{"id": "in-java-interface", "language": "Java", "role": "member", "parentRuleIds": ["java-interface"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "java-interface"}
---
{"id": "in-java-enum", "language": "Java", "role": "member", "parentRuleIds": ["java-enum"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "java-enum"}
---
{"id": "in-java-class", "language": "Java", "role": "member", "parentRuleIds": ["java-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "java-class"}
---
{"id": "in-java-record", "language": "Java", "role": "member", "parentRuleIds": ["java-record"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "java-record"}
---
{"id": "in-java-module", "language": "Java", "role": "member", "parentRuleIds": ["java-module"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "java-module"}
---
{"id": "in-java-annotation-type", "language": "Java", "role": "member", "parentRuleIds": ["java-annotation-type"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "java-annotation-type"}
---
{"id": "in-swift-preconcurrency-import", "language": "Swift", "role": "member", "parentRuleIds": ["swift-preconcurrency-import"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "swift-preconcurrency-import"}
---
{"id": "in-swift-import", "language": "Swift", "role": "member", "parentRuleIds": ["swift-import"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "swift-import"}
---
{"id": "in-swift-class", "language": "Swift", "role": "member", "parentRuleIds": ["swift-class"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "swift-class"}
---
{"id": "in-swift-protocol", "language": "Swift", "role": "member", "parentRuleIds": ["swift-protocol"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "swift-protocol"}
---
{"id": "in-swift-struct", "language": "Swift", "role": "member", "parentRuleIds": ["swift-struct"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "swift-struct"}
---
{"id": "in-swift-enum", "language": "Swift", "role": "member", "parentRuleIds": ["swift-enum"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "swift-enum"}
---
{"id": "in-swift-actor", "language": "Swift", "role": "member", "parentRuleIds": ["swift-actor"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "swift-actor"}
---
{"id": "in-swift-function", "language": "Swift", "role": "member", "parentRuleIds": ["swift-function"], "symbolType": "key", "rule": {"kind": "simple_identifier"}, "name": "swift-function"}
---
{"id": "in-csharp-using", "language": "CSharp", "role": "member", "parentRuleIds": ["csharp-using"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "csharp-using"}
---
{"id": "in-csharp-interface", "language": "CSharp", "role": "member", "parentRuleIds": ["csharp-interface"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "csharp-interface"}
---
{"id": "in-csharp-class", "language": "CSharp", "role": "member", "parentRuleIds": ["csharp-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "csharp-class"}
---
{"id": "in-csharp-record", "language": "CSharp", "role": "member", "parentRuleIds": ["csharp-record"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "csharp-record"}
---
{"id": "in-csharp-struct", "language": "CSharp", "role": "member", "parentRuleIds": ["csharp-struct"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "csharp-struct"}
---
{"id": "in-csharp-enum", "language": "CSharp", "role": "member", "parentRuleIds": ["csharp-enum"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "csharp-enum"}
---
{"id": "in-csharp-delegate", "language": "CSharp", "role": "member", "parentRuleIds": ["csharp-delegate"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "csharp-delegate"}
---
{"id": "in-cpp-include", "language": "Cpp", "role": "member", "parentRuleIds": ["cpp-include"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "cpp-include"}
---
{"id": "in-cpp-function", "language": "Cpp", "role": "member", "parentRuleIds": ["cpp-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "cpp-function"}
---
{"id": "in-cpp-class", "language": "Cpp", "role": "member", "parentRuleIds": ["cpp-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "cpp-class"}
---
{"id": "in-cpp-struct", "language": "Cpp", "role": "member", "parentRuleIds": ["cpp-struct"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "cpp-struct"}
---
{"id": "in-cpp-enum", "language": "Cpp", "role": "member", "parentRuleIds": ["cpp-enum"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "cpp-enum"}
---
{"id": "in-cpp-concept", "language": "Cpp", "role": "member", "parentRuleIds": ["cpp-concept"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "cpp-concept"}
---
{"id": "in-c-include", "language": "C", "role": "member", "parentRuleIds": ["c-include"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "c-include"}
---
{"id": "in-c-function", "language": "C", "role": "member", "parentRuleIds": ["c-function"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "c-function"}
---
{"id": "in-c-struct", "language": "C", "role": "member", "parentRuleIds": ["c-struct"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "c-struct"}
---
{"id": "in-c-union", "language": "C", "role": "member", "parentRuleIds": ["c-union"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "c-union"}
---
{"id": "in-c-enum", "language": "C", "role": "member", "parentRuleIds": ["c-enum"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "c-enum"}
---
{"id": "in-c-global-variable", "language": "C", "role": "member", "parentRuleIds": ["c-global-variable"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "c-global-variable"}
---
{"id": "in-ruby-require", "language": "Ruby", "role": "member", "parentRuleIds": ["ruby-require"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ruby-require"}
---
{"id": "in-ruby-module", "language": "Ruby", "role": "member", "parentRuleIds": ["ruby-module"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ruby-module"}
---
{"id": "in-ruby-class", "language": "Ruby", "role": "member", "parentRuleIds": ["ruby-class"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ruby-class"}
---
{"id": "in-ruby-method", "language": "Ruby", "role": "member", "parentRuleIds": ["ruby-method"], "symbolType": "key", "rule": {"kind": "identifier"}, "name": "ruby-method"}
---
{"id": "in-php-use", "language": "Php", "role": "member", "parentRuleIds": ["php-use"], "symbolType": "key", "rule": {"kind": "name"}, "name": "php-use"}
---
{"id": "in-php-interface", "language": "Php", "role": "member", "parentRuleIds": ["php-interface"], "symbolType": "key", "rule": {"kind": "name"}, "name": "php-interface"}
---
{"id": "in-php-class", "language": "Php", "role": "member", "parentRuleIds": ["php-class"], "symbolType": "key", "rule": {"kind": "name"}, "name": "php-class"}
---
{"id": "in-php-trait", "language": "Php", "role": "member", "parentRuleIds": ["php-trait"], "symbolType": "key", "rule": {"kind": "name"}, "name": "php-trait"}
---
{"id": "in-php-enum", "language": "Php", "role": "member", "parentRuleIds": ["php-enum"], "symbolType": "key", "rule": {"kind": "name"}, "name": "php-enum"}
---
{"id": "in-php-function", "language": "Php", "role": "member", "parentRuleIds": ["php-function"], "symbolType": "key", "rule": {"kind": "name"}, "name": "php-function"}
