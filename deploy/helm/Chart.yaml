apiVersion: v2
name: evenhand
description: Runs live duplicate Texas hold'em for federations, many cups at a time
type: application
version: 0.1.0
appVersion: "0.1.0"
kubeVersion: ">=1.25.0-0"
