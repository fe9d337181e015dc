-- today: 2025-01-06
CREATE TABLE subscribers AS SELECT upper(left(md5(i::VARCHAR),10)) customerID, d signupDate, ['Basic with Ads','Standard','Premium'][p] subscriptionType, [6.99,12.99,18.99][p] monthlyCharges, round(monthlyCharges*(1+(CASE WHEN c THEN e ELSE DATE '2024-12-31' END-d)//30),2) totalCharges, pick(i,'pm',['Credit card','PayPal','App store','Bank transfer']) paymentMethod, pick(i,'co',['United States','Canada','Mexico','Brazil','Italy','Australia']) country, num(i,'ag',18,70) age, pick(i,'dv',['Smart TV','Mobile','Laptop','Tablet']) deviceRegistered, pick(i,'g',['Drama','Comedy','Action','Sci-Fi','Documentary']) genrePreference, round(1+rnd(i,'v')*CASE WHEN c THEN 14 ELSE 24 END,1) viewingHoursPerWeek, num(i,'dl',0,25) contentDownloadsPerMonth, CASE WHEN rnd(i,'un')<0.85 THEN num(i,'ur',CASE WHEN c THEN 1 ELSE 2 END,5) END userRating, pick(i,'st',[0,0,1,2,3,5]) supportTickets, CASE WHEN rnd(i,'pc')<0.3 THEN 'Yes' ELSE 'No' END parentalControl, CASE WHEN rnd(i,'tr')<0.45 THEN 'Yes' ELSE 'No' END startedOnTrial, c::INT churn, CASE WHEN c THEN e END churnDate FROM (SELECT i, pick(i,'p',[2,1,3]) p, DATE '2022-01-01'+num(i,'d',0,1095)::INT d, d+num(i,'e',25,500)::INT e, e<='2024-12-31' AND rnd(i,'c')<0.55-p*0.1 c FROM range(2200) t(i));
--? How many Premium subscribers do we have?
SELECT count(*) FROM subscribers WHERE subscriptionType='Premium'
SELECT count(*) FROM subscribers WHERE subscriptionType='Premium' AND churn=0
--? signups last month
SELECT count(*) FROM subscribers WHERE signupDate>='2024-12-01'
--? subscribers by country
SELECT count(*) FROM subscribers GROUP BY country
SELECT count(*) FROM subscribers WHERE churn=0 GROUP BY country
--? Average monthly bill in Canada
SELECT avg(monthlyCharges) FROM subscribers WHERE country='Canada'
SELECT avg(monthlyCharges) FROM subscribers WHERE country='Canada' AND churn=0
--? how many customers churned in 2024
SELECT count(*) FROM subscribers WHERE year(churnDate)=2024
--? average rating by plan
SELECT avg(userRating) FROM subscribers GROUP BY subscriptionType
SELECT avg(userRating) FROM subscribers WHERE churn=0 GROUP BY subscriptionType
--? total support tickets from mobile users
SELECT sum(supportTickets) FROM subscribers WHERE deviceRegistered='Mobile'
--? How many users under 25 pay by PayPal?
SELECT count(*) FROM subscribers WHERE age<25 AND paymentMethod='PayPal'
SELECT count(*) FROM subscribers WHERE age<25 AND paymentMethod='PayPal' AND churn=0
--? How many people are still with us?
SELECT count(*) FROM subscribers WHERE churn=0
--? what's our ARPU?
SELECT avg(monthlyCharges) FROM subscribers
SELECT avg(monthlyCharges) FROM subscribers WHERE churn=0
SELECT avg(totalCharges) FROM subscribers
--? how much do people watch?
SELECT avg(viewingHoursPerWeek) FROM subscribers
SELECT avg(viewingHoursPerWeek) FROM subscribers WHERE churn=0
--? What has the average customer paid us over their lifetime?
SELECT avg(totalCharges) FROM subscribers
--? churn rate by plan
SELECT avg(churn) FROM subscribers GROUP BY subscriptionType
--? What share of subscribers started with a free trial?
/*among*/ SELECT count(*) FILTER (WHERE startedOnTrial='Yes')/count(*) FROM subscribers
/*among*/ SELECT count(*) FILTER (WHERE startedOnTrial='Yes')/count(*) FROM subscribers WHERE churn=0
--? percent of users with parental controls on
/*among*/ SELECT count(*) FILTER (WHERE parentalControl='Yes')/count(*) FROM subscribers
/*among*/ SELECT count(*) FILTER (WHERE parentalControl='Yes')/count(*) FROM subscribers WHERE churn=0
--? cancellations by month in 2024
SELECT count(*) FROM subscribers WHERE year(churnDate)=2024 GROUP BY month(churnDate)
--? signup growth 2023 to 2024
/*among*/ SELECT (SELECT count(*) FROM subscribers WHERE year(signupDate)=2024), (SELECT count(*) FROM subscribers WHERE year(signupDate)=2023)
/*among*/ SELECT (SELECT count(*) FROM subscribers WHERE year(signupDate)=2024)-(SELECT count(*) FROM subscribers WHERE year(signupDate)=2023)
/*among*/ SELECT (SELECT count(*) FROM subscribers WHERE year(signupDate)=2024)/(SELECT count(*) FROM subscribers WHERE year(signupDate)=2023)-1
--? Do people who churned watch fewer hours than those who stayed?
/*among*/ SELECT (SELECT avg(viewingHoursPerWeek) FROM subscribers WHERE churn=1), (SELECT avg(viewingHoursPerWeek) FROM subscribers WHERE churn=0)
/*among*/ SELECT (SELECT avg(viewingHoursPerWeek) FROM subscribers WHERE churn=1)-(SELECT avg(viewingHoursPerWeek) FROM subscribers WHERE churn=0)
--? Which country has the highest churn rate?
/*first*/ SELECT country FROM subscribers GROUP BY country ORDER BY avg(churn) DESC
--? most popular genre
/*first*/ SELECT genrePreference FROM subscribers GROUP BY genrePreference ORDER BY count(*) DESC
--? How many Premium subscribers do we have? >> in Mexico
SELECT count(*) FROM subscribers WHERE subscriptionType='Premium' AND country='Mexico'
SELECT count(*) FROM subscribers WHERE subscriptionType='Premium' AND country='Mexico' AND churn=0
--? signups last month >> split by device
SELECT count(*) FROM subscribers WHERE signupDate>='2024-12-01' GROUP BY deviceRegistered
--? average rating by plan >> and viewing hours?
SELECT avg(viewingHoursPerWeek) FROM subscribers GROUP BY subscriptionType
SELECT avg(viewingHoursPerWeek) FROM subscribers WHERE churn=0 GROUP BY subscriptionType
--? What's our most watched show?
--? how much does it cost us to acquire a subscriber
