-- today: 2025-06-04
-- weight: 3
CREATE TABLE cloud_costs AS SELECT (DATE '2024-01-01'+to_months(m::INT))::DATE AS BillingPeriodStart, last_day(BillingPeriodStart) AS BillingPeriodEnd, 'res-'||substr(md5(r::VARCHAR),1,8) AS ResourceId, pick(r,'s',['Virtual Machines','SQL Database','Blob Storage','Kubernetes','Load Balancer','Monitoring','CDN']) AS ServiceName, pick(r,'r',['West Europe','East US','UK South','Southeast Asia']) AS ResourceLocation, pick(r,'t',['Platform','Payments','Search','Data Science','Mobile',NULL]) AS tag_team, pick(r,'e',['production','staging','dev']) AS tag_environment, pick(r,'p',['OnDemand','Reservation','Spot']) AS PricingModel, round(num(r,'q',100,3000)*(1+m*.025)*(.8+.4*rnd(r*99+m,'q')),1) AS ConsumedQuantity, CASE WHEN ServiceName IN ('Blob Storage','CDN','Monitoring') THEN 'GB' ELSE 'Hours' END AS UnitOfMeasure, round(.03+rnd(r,'u')**2*1.4,4) AS UnitPrice, round(ConsumedQuantity*UnitPrice,2) AS ListCost, round(ListCost*CASE PricingModel WHEN 'Spot' THEN .35 WHEN 'Reservation' THEN .64 ELSE 1 END,2) AS BilledCost, 'USD' AS BillingCurrency, rnd(r,'i')<.14 AS IsIdle FROM range(17) a(m), range(140) b(r) WHERE m>=num(r,'st',-14,8) ORDER BY m,r;
--? What was our cloud bill last month?
SELECT sum(BilledCost) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05'
--? cost by service this year
SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2025 GROUP BY ServiceName
--? How much did Payments spend in March?
SELECT sum(BilledCost) FROM cloud_costs WHERE tag_team='Payments' AND strftime(BillingPeriodStart,'%Y-%m')='2025-03'
--? kubernetes cost 2024
SELECT sum(BilledCost) FROM cloud_costs WHERE ServiceName='Kubernetes' AND year(BillingPeriodStart)=2024
--? How many resources did we have in May?
SELECT count(DISTINCT ResourceId) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05'
--? Spend by region
SELECT sum(BilledCost) FROM cloud_costs GROUP BY ResourceLocation
--? What have idle resources cost us this year?
SELECT sum(BilledCost) FROM cloud_costs WHERE IsIdle AND year(BillingPeriodStart)=2025
--? total at list price for 2024
SELECT sum(ListCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2024
--? How many VM hours did we use in April?
SELECT sum(ConsumedQuantity) FROM cloud_costs WHERE ServiceName='Virtual Machines' AND strftime(BillingPeriodStart,'%Y-%m')='2025-04'
--? average monthly bill in 2024
SELECT sum(BilledCost)/12 FROM cloud_costs WHERE year(BillingPeriodStart)=2024
--? staging spend in East US
SELECT sum(BilledCost) FROM cloud_costs WHERE tag_environment='staging' AND ResourceLocation='East US'
--? How much have we burned on non-prod?
SELECT sum(BilledCost) FROM cloud_costs WHERE tag_environment<>'production'
SELECT sum(BilledCost) FROM cloud_costs WHERE tag_environment<>'production' GROUP BY tag_environment
--? how much spend has no owner?
SELECT sum(BilledCost) FROM cloud_costs WHERE tag_team IS NULL
--? What share of our spend is on demand?
/*among*/ SELECT (SELECT sum(BilledCost) FROM cloud_costs WHERE PricingModel='OnDemand')/(SELECT sum(BilledCost) FROM cloud_costs)
--? percent of resources idle last month
/*among*/ SELECT (SELECT count(*) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05' AND IsIdle)/(SELECT count(*) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05')
--? What discount do we get off list overall, in percent?
/*among*/ SELECT 1-sum(BilledCost)/sum(ListCost) FROM cloud_costs
--? Storage cost per GB
/*among*/ SELECT sum(BilledCost)/sum(ConsumedQuantity) FROM cloud_costs WHERE ServiceName='Blob Storage'
--? monthly spend trend
SELECT sum(BilledCost) FROM cloud_costs GROUP BY BillingPeriodStart
--? How much did the bill grow from Q1 2024 to Q1 2025?
/*among*/ SELECT (SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2025 AND quarter(BillingPeriodStart)=1), (SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2024 AND quarter(BillingPeriodStart)=1)
/*among*/ SELECT (SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2025 AND quarter(BillingPeriodStart)=1)-(SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2024 AND quarter(BillingPeriodStart)=1)
/*among*/ SELECT (SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2025 AND quarter(BillingPeriodStart)=1)/(SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2024 AND quarter(BillingPeriodStart)=1)-1
--? Search vs Mobile spend this year
/*among*/ SELECT (SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2025 AND tag_team='Search'), (SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2025 AND tag_team='Mobile')
/*among*/ SELECT (SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2025 AND tag_team='Search')-(SELECT sum(BilledCost) FROM cloud_costs WHERE year(BillingPeriodStart)=2025 AND tag_team='Mobile')
--? Was May more expensive than April?
/*among*/ SELECT (SELECT sum(BilledCost) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05'), (SELECT sum(BilledCost) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-04')
/*among*/ SELECT (SELECT sum(BilledCost) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05')-(SELECT sum(BilledCost) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-04')
/*among*/ SELECT (SELECT sum(BilledCost) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05')/(SELECT sum(BilledCost) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-04')-1
--? Which team spends the most?
/*first*/ SELECT tag_team FROM cloud_costs GROUP BY tag_team ORDER BY sum(BilledCost) DESC LIMIT 1
--? top 5 resources by cost last month
SELECT ResourceId FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05' GROUP BY ResourceId ORDER BY sum(BilledCost) DESC LIMIT 5
--? Which service costs us least?
/*first*/ SELECT ServiceName FROM cloud_costs GROUP BY ServiceName ORDER BY sum(BilledCost) LIMIT 1
--? Three most expensive regions this year
SELECT ResourceLocation FROM cloud_costs WHERE year(BillingPeriodStart)=2025 GROUP BY ResourceLocation ORDER BY sum(BilledCost) DESC LIMIT 3
--? What was our cloud bill last month? >> split by environment
SELECT sum(BilledCost) FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05' GROUP BY tag_environment
--? How much did Payments spend in March? >> and Platform?
SELECT sum(BilledCost) FROM cloud_costs WHERE tag_team='Platform' AND strftime(BillingPeriodStart,'%Y-%m')='2025-03'
--? top 5 resources by cost last month >> what do they add up to?
SELECT sum(x) FROM (SELECT sum(BilledCost) x FROM cloud_costs WHERE strftime(BillingPeriodStart,'%Y-%m')='2025-05' GROUP BY ResourceId ORDER BY x DESC LIMIT 5)
--? Which team is over budget?
--? average CPU utilisation of our VMs
