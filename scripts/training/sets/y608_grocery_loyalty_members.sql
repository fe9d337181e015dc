-- today: 2024-07-08
-- weight: 3
CREATE TABLE _b AS SELECT i, num(i,'in',18,125)*1000+num(i,'i2',0,999) inc, num(i,'k',0,2) kids, inc/70000*(.3+rnd(i,'z')*1.4) z, DATE '2020-01-06'+num(i,'d',0,1635)::INT d FROM range(1,1801) t(i);
CREATE TABLE loyalty_members AS SELECT 40000+i Member_ID, d Dt_Enrolled, num(i,'a',19,82) Age, pick(i,'g',['F','M']) Gender, pick(i,'m',['Married','Single','Divorced','Widowed']) Marital_Status, CASE WHEN rnd(i,'n')>.03 THEN inc END HH_Income, kids Kids_Home, pick(i,'s',['Elm Park','Northgate','Old Town','Riverbend','Southfield']) Home_Store, CASE WHEN z>1.8 THEN '3 - Gold' WHEN z>1 THEN '2 - Silver' ELSE '1 - Bronze' END Tier, least(floor(rnd(i,'r')**2*200)::INT,DATE '2024-06-30'-d) Recency_Days, (z*num(i,'w',0,500))::INT Amt_Wine, (z*num(i,'me',40,520))::INT Amt_Meat, (z*num(i,'fi',0,190))::INT Amt_Fish, (z*num(i,'p',60,400))::INT Amt_Produce, (z*num(i,'sw',5,110)*(1+kids*.4))::INT Amt_Sweets, Amt_Wine+Amt_Meat+Amt_Fish+Amt_Produce+Amt_Sweets Amt_Total, 1+(z*num(i,'sp',5,24))::INT Num_Store_Purch, (z*num(i,'wp',0,9))::INT Num_Web_Purch, num(i,'cp',0,11) Num_Coupons_Used, (Amt_Total*rnd(i,'pt')*2)::INT Points_Bal, (rnd(i,'e')<.62)::INT Email_OptIn, (rnd(i,'c')<.08+z*.07)::INT Accepted_Last_Cmp, (rnd(i,'co')<.04)::INT Complain, CASE WHEN Recency_Days>120 THEN 'Lapsed' ELSE 'Active' END Member_Status FROM _b;
--? How many active members do we have?
SELECT count(*) FROM loyalty_members WHERE NOT Member_Status='Lapsed'
--? average spend per customer
SELECT avg(Amt_Total) FROM loyalty_members
--? Members by tier
SELECT count(*) FROM loyalty_members GROUP BY Tier
--? How many people joined this year?
SELECT count(*) FROM loyalty_members WHERE year(Dt_Enrolled)=2024
--? total wine sales by store
SELECT sum(Amt_Wine) FROM loyalty_members GROUP BY Home_Store
--? Average household income of gold members
SELECT avg(HH_Income) FROM loyalty_members WHERE Tier='3 - Gold'
--? how many women over 60
SELECT count(*) FROM loyalty_members WHERE Gender='F' AND Age>60
--? How many points are outstanding?
SELECT sum(Points_Bal) FROM loyalty_members
--? How many customers haven't shopped in over 90 days?
SELECT count(*) FROM loyalty_members WHERE Recency_Days>90
--? how big is our mailing list
SELECT sum(Email_OptIn) FROM loyalty_members
SELECT sum(Email_OptIn) FROM loyalty_members WHERE NOT Member_Status='Lapsed'
--? What have people spent on fruit and veg?
SELECT sum(Amt_Produce) FROM loyalty_members
--? how old is our typical shopper
SELECT avg(Age) FROM loyalty_members
SELECT median(Age) FROM loyalty_members
--? Campaign response rate by tier
SELECT avg(Accepted_Last_Cmp) FROM loyalty_members GROUP BY Tier
--? What percent of members have complained?
/*among*/ SELECT avg(Complain) FROM loyalty_members
--? meat as a share of total spend
/*among*/ SELECT sum(Amt_Meat)/sum(Amt_Total) FROM loyalty_members
--? sign-ups per year
SELECT count(*) FROM loyalty_members GROUP BY year(Dt_Enrolled)
--? Do men spend more on wine than women on average?
/*among*/ SELECT avg(Amt_Wine) FROM loyalty_members GROUP BY Gender
--? online vs in-store purchases
/*among*/ SELECT sum(Num_Web_Purch), sum(Num_Store_Purch) FROM loyalty_members
/*among*/ SELECT avg(Num_Web_Purch), avg(Num_Store_Purch) FROM loyalty_members
--? Our 10 biggest spenders
SELECT Member_ID FROM loyalty_members ORDER BY Amt_Total DESC LIMIT 10
--? Which store has the most lapsed members?
/*first*/ SELECT Home_Store FROM loyalty_members WHERE Member_Status='Lapsed' GROUP BY 1 ORDER BY count(*) DESC
--? How many active members do we have? >> at Northgate?
SELECT count(*) FROM loyalty_members WHERE NOT Member_Status='Lapsed' AND Home_Store='Northgate'
--? average spend per customer >> by marital status
SELECT avg(Amt_Total) FROM loyalty_members GROUP BY Marital_Status
--? How many people joined this year? >> and last year
SELECT count(*) FROM loyalty_members WHERE year(Dt_Enrolled)=2023
--? How much do members spend on dairy?
--? what were wine sales in March
