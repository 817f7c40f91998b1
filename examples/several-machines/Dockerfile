# Installs the clone's last commit.
FROM node:24
COPY .git /tmp/teammates.git
RUN npm install --global git+file:///tmp/teammates.git
USER node
WORKDIR /home/node
CMD ["teammates", "serve"]
