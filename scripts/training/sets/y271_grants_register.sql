-- today: 2025-10-03
-- weight: 3
CREATE TABLE organisations AS SELECT 500+i AS orgId, ['Riverside','Hilltop','Northgate','Meadow','Harbour','Oakwood','Unity','Beacon','Willow','Castle'][i%10+1]||' '||['Youth Club','Food Bank','Theatre','Rowing Club','Community Garden','Carers Network'][i//10+1] AS orgName, pick(i,'t',['Charity','Community group','Social enterprise']) AS orgType, pick(i,'c',['Devon','Somerset','Dorset','Cornwall']) AS county FROM range(60) t(i);
CREATE TABLE applications AS SELECT 'GA-'||(1000+i) AS applicationRef, 500+num(i,'o',0,59) AS orgId, pick(i,'p',['Small Grants','Young People','Green Spaces','Arts and Heritage','Winter Hardship']) AS programme, DATE '2023-01-05'+num(i,'d',0,995)::INT AS submittedDate, CASE WHEN submittedDate>'2025-07-25' THEN 'Pending' ELSE pick(i,'s',['Approved','Approved','Declined','Declined','Withdrawn']) END AS status, CASE WHEN status IN ('Approved','Declined') THEN submittedDate+num(i,'dd',14,65)::INT END AS decisionDate, num(i,'a',10,400)*100 AS amountRequested, CASE WHEN status='Approved' THEN round(amountRequested*pick(i,'f',[1,1,0.75,0.5])) END AS amountAwarded, num(i,'b',15,900) AS expectedBeneficiaries, CASE WHEN status<>'Pending' THEN num(i,'sc',30,70)+CASE WHEN status='Approved' THEN 25 ELSE 0 END END AS assessmentScore, pick(i,'g',['Priya Shah','Owen Rees','Martha King']) AS grantsOfficer, CASE WHEN status='Declined' THEN pick(i,'r',['Weak budget','Outside priorities','Incomplete form','Fund exhausted']) END AS declineReason FROM range(720) t(i);
CREATE TABLE payments AS SELECT 'PY'||(7000+row_number() OVER (ORDER BY applicationRef,n)) AS paymentId, applicationRef, n AS instalment, decisionDate+(10+(n-1)*150)::INT AS paidDate, amountAwarded/2 AS amountPaid FROM applications,range(1,3) r(n) WHERE status='Approved' AND decisionDate+(10+(n-1)*150)::INT<='2025-09-30';
--? How many applications did we get this year?
SELECT count(*) FROM applications WHERE year(submittedDate)=2025
--? total awarded by programme
SELECT sum(amountAwarded) FROM applications GROUP BY programme
--? How much did we pay out last month?
SELECT sum(amountPaid) FROM payments WHERE paidDate>='2025-09-01'
--? Average award for Green Spaces
SELECT avg(amountAwarded) FROM applications WHERE programme='Green Spaces'
--? approved applications from Cornwall
SELECT count(*) FROM applications JOIN organisations USING(orgId) WHERE status='Approved' AND county='Cornwall'
SELECT applicationRef FROM applications JOIN organisations USING(orgId) WHERE status='Approved' AND county='Cornwall'
--? How much has Hilltop Food Bank been paid?
SELECT sum(amountPaid) FROM payments JOIN applications USING(applicationRef) JOIN organisations USING(orgId) WHERE orgName='Hilltop Food Bank'
--? number of organisations by type
SELECT count(*) FROM organisations GROUP BY orgType
--? How many are still waiting to hear from us?
SELECT count(*) FROM applications WHERE status='Pending'
SELECT count(DISTINCT orgId) FROM applications WHERE status='Pending'
--? why do we usually turn people down?
/*first*/ SELECT declineReason FROM applications WHERE status='Declined' GROUP BY 1 ORDER BY count(*) DESC
SELECT count(*) FROM applications WHERE status='Declined' GROUP BY declineReason
--? How long do we take to make up our minds?
SELECT avg(decisionDate-submittedDate) FROM applications
--? what's the typical ask?
SELECT avg(amountRequested) FROM applications
SELECT median(amountRequested) FROM applications
--? How many people will the approved projects help?
SELECT sum(expectedBeneficiaries) FROM applications WHERE status='Approved'
--? approval rate by programme
SELECT avg((status='Approved')::INT) FROM applications GROUP BY programme
SELECT avg((status='Approved')::INT) FROM applications WHERE status IN ('Approved','Declined') GROUP BY programme
SELECT avg((status='Approved')::INT) FROM applications WHERE status<>'Pending' GROUP BY programme
--? What share of the money awarded went to Devon?
/*among*/ SELECT sum(amountAwarded) FILTER(county='Devon')/sum(amountAwarded) FROM applications JOIN organisations USING(orgId)
--? What percent of applications get withdrawn?
/*among*/ SELECT avg((status='Withdrawn')::INT) FROM applications
/*among*/ SELECT avg((status='Withdrawn')::INT) FROM applications WHERE status<>'Pending'
--? amount paid per quarter in 2024
SELECT sum(amountPaid) FROM payments WHERE year(paidDate)=2024 GROUP BY quarter(paidDate)
--? Did we award more in 2024 than 2023?
/*among*/ SELECT sum(amountAwarded) FROM applications WHERE year(decisionDate)<2025 GROUP BY year(decisionDate)
/*among*/ SELECT sum(amountAwarded) FROM applications WHERE year(submittedDate)<2025 GROUP BY year(submittedDate)
--? average score, charities vs social enterprises
/*among*/ SELECT avg(assessmentScore) FROM applications JOIN organisations USING(orgId) WHERE orgType<>'Community group' GROUP BY orgType
--? Top 5 organisations by amount awarded
SELECT orgName,sum(amountAwarded) FROM applications JOIN organisations USING(orgId) GROUP BY 1 ORDER BY 2 DESC NULLS LAST LIMIT 5
--? Which officer has the most pending applications?
/*first*/ SELECT grantsOfficer FROM applications WHERE status='Pending' GROUP BY 1 ORDER BY count(*) DESC
--? How many applications did we get this year? >> by status
SELECT count(*) FROM applications WHERE year(submittedDate)=2025 GROUP BY status
--? How much did we pay out last month? >> and in July?
SELECT sum(amountPaid) FROM payments WHERE strftime(paidDate,'%Y-%m')='2025-07'
--? Top 5 organisations by amount awarded >> Somerset only
SELECT orgName,sum(amountAwarded) FROM applications JOIN organisations USING(orgId) WHERE county='Somerset' GROUP BY 1 ORDER BY 2 DESC NULLS LAST LIMIT 5
--? How much is left in the Young People budget?
--? donations received this year
