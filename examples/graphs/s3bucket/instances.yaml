apiVersion: kro.run/v1alpha1
kind: S3Bucket
metadata:
  name: invoices
spec:
  name: invoices-111122223333
  accountID: "111122223333"
  versioning: true
---
apiVersion: kro.run/v1alpha1
kind: S3Bucket
metadata:
  name: thumbnails
spec:
  name: thumbnails-111122223333
  accountID: "111122223333"
