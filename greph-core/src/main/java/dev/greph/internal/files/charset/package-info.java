/** The encodings of the WHATWG Encoding Standard that the JDK lacks, or defines differently. */
@NullMarked
package dev.greph.internal.files.charset;

import org.jspecify.annotations.NullMarked;
