FROM node:lts-slim AS build
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json vite.config.ts ./
COPY scripts scripts
COPY shared shared
COPY server server
COPY client client
RUN npm run build

FROM node:lts-slim AS packages
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --omit=dev

FROM node:lts-slim
ENV NODE_ENV=production
WORKDIR /opt/duskhold
COPY package.json ./
COPY bin bin
COPY --from=packages /src/node_modules node_modules
COPY --from=build /src/dist dist
# The program belongs to root, and the server can write only in its data folder.
USER node
WORKDIR /home/node
RUN mkdir data
VOLUME /home/node/data
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.DUSKHOLD_PORT || 2567}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "/opt/duskhold/bin/duskhold.js"]
