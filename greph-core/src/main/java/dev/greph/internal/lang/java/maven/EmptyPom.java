package dev.greph.internal.lang.java.maven;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import org.apache.maven.model.Model;
import org.apache.maven.model.building.ModelSource2;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.jspecify.annotations.Nullable;

/** Stands in for a parent or an imported pom that is missing, so that the rest of a project's model can still be built. */
record EmptyPom(String groupId, String artifactId, String version) implements ModelSource2 {
    @Override
    public InputStream getInputStream() throws IOException {
        var model = new Model();
        model.setModelVersion("4.0.0");
        model.setGroupId(groupId);
        model.setArtifactId(artifactId);
        model.setVersion(version);
        model.setPackaging("pom");
        var xml = new ByteArrayOutputStream();
        new MavenXpp3Writer().write(xml, model);
        return new ByteArrayInputStream(xml.toByteArray());
    }

    @Override
    public String getLocation() {
        return groupId + ":" + artifactId + ":" + version;
    }

    @Override
    public URI getLocationURI() {
        return URI.create("greph:/pom.xml");
    }

    @Override
    public @Nullable ModelSource2 getRelatedSource(String relativePath) {
        return null;
    }
}
