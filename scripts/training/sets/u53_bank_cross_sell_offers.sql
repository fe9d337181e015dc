-- today: 2024-12-03
CREATE TABLE CUSTOMER AS SELECT 100000+i AS CUST_ID, pick(i,'s',['Mass','Affluent','Student','Private']) AS SEGMENT, pick(i,'b',['Cork','Dublin','Galway','Limerick','Sligo']) AS HOME_BRANCH, CASE WHEN SEGMENT='Student' THEN num(i,'a',18,25) ELSE num(i,'a',24,78) END AS AGE, pick(i,'g',['Female','Male']) AS GENDER, num(i,'i',25,60)*CASE SEGMENT WHEN 'Student' THEN 250 WHEN 'Mass' THEN 1000 WHEN 'Affluent' THEN 2200 ELSE 4500 END AS ANNUAL_INCOME, num(i,'p',1,5) AS PRODUCTS_HELD, CASE WHEN rnd(i,'m')<.66 THEN 'Y' ELSE 'N' END AS MOBILE_APP_IND FROM range(900) t(i);
CREATE TABLE CAMPAIGN AS FROM (VALUES ('C1','New Year Saver','Savings',DATE '2024-01-08',14000),('C2','Spring Refresh','Personal Loan',DATE '2024-03-04',22000),('C3','Travel Rewards','Credit Card',DATE '2024-05-06',31000),('C4','Safe Home','Insurance',DATE '2024-07-01',9500),('C5','Green Motor','Personal Loan',DATE '2024-08-26',18000),('C6','Festive Cashback','Credit Card',DATE '2024-10-07',26000)) t(CAMP_CD,CAMP_NAME,PRODUCT,LAUNCH_DT,BUDGET_EUR);
CREATE TABLE OFFER AS SELECT i+1 AS OFFER_ID, 100000+num(i,'u',0,899) AS CUST_ID, CAMP_CD, LAUNCH_DT+num(i,'d',0,54)::INT AS CONTACT_DT, pick(i,'h',['Email','SMS','Letter','Phone']) AS CHANNEL, CASE CHANNEL WHEN 'Email' THEN .05 WHEN 'SMS' THEN .12 WHEN 'Letter' THEN 1.4 ELSE 6.5 END AS CONTACT_COST, CASE WHEN rnd(i,'r')<.09+.1*(CHANNEL='Phone')::INT THEN 'Accepted' WHEN rnd(i,'r')<.4 THEN 'Declined' ELSE 'No Response' END AS OUTCOME, CASE WHEN OUTCOME='Accepted' THEN num(i,'v',60,900) ELSE 0 END AS FIRST_YR_REVENUE, CASE WHEN OUTCOME<>'Accepted' AND rnd(i,'o')<.04 THEN 'Y' ELSE 'N' END AS OPT_OUT_IND FROM (SELECT i,'C'||num(i,'c',1,6) CAMP_CD FROM range(2900) t(i)) JOIN CAMPAIGN USING(CAMP_CD) ORDER BY i;
CREATE VIEW _v AS FROM OFFER JOIN CAMPAIGN USING(CAMP_CD) JOIN CUSTOMER USING(CUST_ID);
--? How many offers were accepted?
SELECT count(*) FROM OFFER WHERE OUTCOME='Accepted'
--? offers sent last month by channel
SELECT count(*) FROM OFFER WHERE month(CONTACT_DT)=11 GROUP BY CHANNEL
--? Revenue by campaign
SELECT sum(FIRST_YR_REVENUE) FROM OFFER GROUP BY CAMP_CD
--? total budget for credit card campaigns
SELECT sum(BUDGET_EUR) FROM CAMPAIGN WHERE PRODUCT='Credit Card'
--? average income of affluent customers
SELECT avg(ANNUAL_INCOME) FROM CUSTOMER WHERE SEGMENT='Affluent'
--? How many students do we have in Galway?
SELECT count(*) FROM CUSTOMER WHERE SEGMENT='Student' AND HOME_BRANCH='Galway'
--? how many different customers did we contact in May
SELECT count(DISTINCT CUST_ID) FROM OFFER WHERE month(CONTACT_DT)=5
--? How many people unsubscribed?
SELECT count(*) FROM OFFER WHERE OPT_OUT_IND='Y'
SELECT count(DISTINCT CUST_ID) FROM OFFER WHERE OPT_OUT_IND='Y'
--? what did we spend on texts
SELECT sum(CONTACT_COST) FROM OFFER WHERE CHANNEL='SMS'
--? how many offers were just ignored?
SELECT count(*) FROM OFFER WHERE OUTCOME='No Response'
--? When did Safe Home kick off?
SELECT LAUNCH_DT FROM CAMPAIGN WHERE CAMP_CD='C4'
--? how old are the people who say yes, on average
SELECT avg(AGE) FROM _v WHERE OUTCOME='Accepted'
SELECT avg(AGE) FROM CUSTOMER WHERE CUST_ID IN(SELECT CUST_ID FROM OFFER WHERE OUTCOME='Accepted')
--? Acceptance rate by segment
SELECT avg((OUTCOME='Accepted')::INT) FROM _v GROUP BY SEGMENT
--? what % of customers use the app
/*among*/ SELECT avg((MOBILE_APP_IND='Y')::INT) FROM CUSTOMER
--? contact cost per accepted offer
SELECT sum(CONTACT_COST)/count(*) FILTER(OUTCOME='Accepted') FROM OFFER
--? Does phone have a better acceptance rate than email?
/*among*/ SELECT avg((OUTCOME='Accepted')::INT) FROM OFFER WHERE CHANNEL IN('Phone','Email') GROUP BY CHANNEL
--? accepted offers by month
SELECT count(*) FROM OFFER WHERE OUTCOME='Accepted' GROUP BY month(CONTACT_DT)
--? revenue from men vs women
/*among*/ SELECT sum(FIRST_YR_REVENUE) FROM _v GROUP BY GENDER
--? Which campaign converted best?
/*first*/ SELECT CAMP_NAME FROM _v GROUP BY 1 ORDER BY avg((OUTCOME='Accepted')::INT) DESC
--? top 3 branches by revenue
SELECT HOME_BRANCH FROM _v GROUP BY 1 ORDER BY sum(FIRST_YR_REVENUE) DESC LIMIT 3
--? How many offers were accepted? >> for personal loans
SELECT count(*) FROM _v WHERE OUTCOME='Accepted' AND PRODUCT='Personal Loan'
--? Revenue by campaign >> Dublin customers only
SELECT sum(FIRST_YR_REVENUE) FROM _v WHERE HOME_BRANCH='Dublin' GROUP BY CAMP_CD
--? average income of affluent customers >> and their age?
SELECT avg(AGE) FROM CUSTOMER WHERE SEGMENT='Affluent'
--? email open rate
--? What's the average credit score of those who accepted?
