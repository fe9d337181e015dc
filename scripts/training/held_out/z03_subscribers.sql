-- today: 2024-10-03
CREATE TABLE subscribers AS SELECT 'S'||(20000+i) AS customerId, pick(i,'g',['Female','Male']) AS gender, num(i,'a',18,78) AS age, pick(i,'c',['Manchester','Leeds','Bristol','Glasgow','Cardiff','Norwich']) AS city, DATE '2021-01-01'+num(i,'d',0,1368)::INT AS signupDate, pick(i,'p',['Basic','Standard','Premium']) AS plan, pick(i,'t',['Monthly','Annual','Two Year']) AS contractType, (CASE plan WHEN 'Basic' THEN 22 WHEN 'Standard' THEN 35 ELSE 54 END)+num(i,'f',0,8)+0.99 AS monthlyFee, pick(i,'ap',['Yes','No']) AS autoPay, pick(i,'src',['Search','Referral','Comparison Site','Door to Door']) AS acquisitionChannel, num(i,'u',200,6000)/10 AS avgDataUsageGb, pick(i,'sc',[0,1,2,3,4,6]) AS supportCalls, num(i,'sat',1,5) AS satisfactionScore, CASE WHEN signupDate<'2024-08-15' AND rnd(i,'ch')<(CASE contractType WHEN 'Monthly' THEN 0.36 ELSE 0.14 END) THEN 'Yes' ELSE 'No' END AS churned, CASE WHEN churned='Yes' THEN signupDate+num(i,'cd',30,DATE '2024-09-30'-signupDate)::INT END AS churnDate, CASE WHEN churned='Yes' THEN pick(i,'r',['Price','Competitor offer','Slow speed','Moved house','Poor service']) END AS churnReason, date_diff('month',signupDate,coalesce(churnDate,DATE '2024-09-30'))+1 AS tenureMonths, round(tenureMonths*monthlyFee,2) AS totalBilled FROM range(1,2201) t(i);
--? How many customers are on Premium?
SELECT count(*) FROM subscribers WHERE plan='Premium'
SELECT count(*) FROM subscribers WHERE plan='Premium' AND churned='No'
--? new signups last month
SELECT count(*) FROM subscribers WHERE signupDate>='2024-09-01'
--? Average monthly fee by plan
SELECT avg(monthlyFee) FROM subscribers GROUP BY plan
SELECT avg(monthlyFee) FROM subscribers WHERE churned='No' GROUP BY plan
--? customers by city
SELECT count(*) FROM subscribers GROUP BY city
SELECT count(*) FROM subscribers WHERE churned='No' GROUP BY city
--? How many customers churned this year?
SELECT count(*) FROM subscribers WHERE year(churnDate)=2024
--? average satisfaction in Leeds
SELECT avg(satisfactionScore) FROM subscribers WHERE city='Leeds'
--? How many customers over 60 have an annual contract?
SELECT count(*) FROM subscribers WHERE age>60 AND contractType='Annual'
SELECT count(*) FROM subscribers WHERE age>60 AND contractType='Annual' AND churned='No'
--? How many people are still with us?
SELECT count(*) FROM subscribers WHERE churned='No'
--? why do people leave?
SELECT count(*) FROM subscribers WHERE churned='Yes' GROUP BY churnReason
/*first*/ SELECT churnReason FROM subscribers WHERE churned='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? What's our MRR?
SELECT sum(monthlyFee) FROM subscribers WHERE churned='No'
--? How long do people stick around on average?
SELECT avg(tenureMonths) FROM subscribers
SELECT avg(tenureMonths) FROM subscribers WHERE churned='Yes'
SELECT avg(churnDate-signupDate) FROM subscribers
--? how old is our typical customer?
SELECT avg(age) FROM subscribers
SELECT avg(age) FROM subscribers WHERE churned='No'
SELECT median(age) FROM subscribers
SELECT median(age) FROM subscribers WHERE churned='No'
--? churn rate by contract type
SELECT avg((churned='Yes')::INT) FROM subscribers GROUP BY contractType
--? What percentage of customers use autopay?
/*among*/ SELECT avg((autoPay='Yes')::INT) FROM subscribers
/*among*/ SELECT avg((autoPay='Yes')::INT) FROM subscribers WHERE churned='No'
--? What share of total billing comes from Basic?
/*among*/ SELECT sum(totalBilled) FILTER (plan='Basic')/sum(totalBilled) FROM subscribers
--? signups per year
SELECT count(*) FROM subscribers GROUP BY year(signupDate)
--? Do men use more data than women?
/*among*/ SELECT avg(avgDataUsageGb) FROM subscribers GROUP BY gender
/*among*/ SELECT avg(avgDataUsageGb) FILTER (gender='Male')-avg(avgDataUsageGb) FILTER (gender='Female') FROM subscribers
--? Compare churn in Bristol and Glasgow
/*among*/ SELECT avg((churned='Yes')::INT) FROM subscribers WHERE city IN ('Bristol','Glasgow') GROUP BY city
/*among*/ SELECT sum((churned='Yes')::INT) FROM subscribers WHERE city IN ('Bristol','Glasgow') GROUP BY city
--? Which channel brought us the most customers?
/*first*/ SELECT acquisitionChannel FROM subscribers GROUP BY 1 ORDER BY count(*) DESC
--? Which city has the highest churn rate?
/*first*/ SELECT city FROM subscribers GROUP BY 1 ORDER BY avg((churned='Yes')::INT) DESC
--? new signups last month >> by plan
SELECT count(*) FROM subscribers WHERE signupDate>='2024-09-01' GROUP BY plan
--? How many customers churned this year? >> and last year?
SELECT count(*) FROM subscribers WHERE year(churnDate)=2023
--? average satisfaction in Leeds >> what about Cardiff
SELECT avg(satisfactionScore) FROM subscribers WHERE city='Cardiff'
--? What does it cost us to acquire a customer?
--? How many customers paid late last month?
