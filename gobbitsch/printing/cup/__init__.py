"""The paper of the Göffel Cup: puzzle cards and the certificate."""
