-- today: 2025-04-07
-- weight: 3
CREATE TABLE _b AS SELECT i, num(i,'ag',19,78) a, DATE '2016-01-04'+num(i,'o',0,3370)::INT o, (rnd(i,'ac')<0.56)::INT act, pick(i,'p',[1,1,2,2,3,4]) p, pick(i,'g',['Ontario','Quebec','Alberta','Manitoba','Nova Scotia']) g, rnd(i,'x')<0.09+0.13*(1-act)+0.06*(g='Alberta')::INT AND o<DATE '2024-09-01' x FROM range(1,2601) t(i);
CREATE TABLE RetailCustomerBase AS SELECT 15600000+i*7 CustomerId, pick(i,'sn',['Tremblay','Singh','Roy','Wong','Martin','Gagnon','Brown','Patel','Leblanc','MacDonald','Chen','Wilson']) Surname, g Geography, pick(i,'s',['F','M','M','F']) Gender, a Age, pick(i,'m',['Married','Single','Divorced','Unknown']) MaritalStatus, pick(i,'sg',['Mass','Mass','Mass Affluent','Small Business','Private']) SegmentDesc, pick(i,'ch',['Branch','Online','Referral','Broker']) AcqChannel, o RelationshipStartDt, CASE WHEN x THEN greatest(o,DATE '2023-01-01')+floor(rnd(i,'e')*(DATE '2025-03-31'-greatest(o,DATE '2023-01-01')))::INT+1 END ExitDt, x::INT Exited, num(i,'cs',480,850) CreditScore, CASE WHEN x THEN 0 ELSE round(rnd(i,'b')**3*190000,2) END DepositBalance, p NumOfProducts, (p>1 AND rnd(i,'cc')<0.8)::INT HasCrCard, (p>2 AND rnd(i,'mg')<0.7)::INT HasMortgage, CASE WHEN x THEN 0 ELSE act END IsActiveMember, (rnd(i,'mb')<1.05-a/110)::INT MobileEnrolled, round(22000+rnd(i,'sal')**2*150000,2) EstimatedSalary, num(i,'sat',1,5) SatisfactionScore, CASE WHEN x THEN pick(i,'r',['Fees','Better rate elsewhere','Poor service','Moved away']) END ExitReason FROM _b;
--? How many customers do we have in Quebec?
SELECT count(*) FROM RetailCustomerBase WHERE Geography='Quebec' AND Exited=0
SELECT count(*) FROM RetailCustomerBase WHERE Geography='Quebec'
--? total deposits by province
SELECT sum(DepositBalance) FROM RetailCustomerBase GROUP BY Geography
--? Average credit score of customers over 60
SELECT avg(CreditScore) FROM RetailCustomerBase WHERE Age>60
SELECT avg(CreditScore) FROM RetailCustomerBase WHERE Age>60 AND Exited=0
--? how many new customers joined last month
SELECT count(*) FROM RetailCustomerBase WHERE RelationshipStartDt>='2025-03-01'
--? How many women have a credit card with us?
SELECT count(*) FROM RetailCustomerBase WHERE Gender='F' AND HasCrCard=1
SELECT count(*) FROM RetailCustomerBase WHERE Gender='F' AND HasCrCard=1 AND Exited=0
--? average income by segment
SELECT avg(EstimatedSalary) FROM RetailCustomerBase GROUP BY SegmentDesc
SELECT avg(EstimatedSalary) FROM RetailCustomerBase WHERE Exited=0 GROUP BY SegmentDesc
--? How many customers left in 2024?
SELECT count(*) FROM RetailCustomerBase WHERE year(ExitDt)=2024
--? customers with 3 or more products, count
SELECT count(*) FROM RetailCustomerBase WHERE NumOfProducts>=3
SELECT count(*) FROM RetailCustomerBase WHERE NumOfProducts>=3 AND Exited=0
--? Why do people leave us?
SELECT count(*) FROM RetailCustomerBase WHERE Exited=1 GROUP BY ExitReason
/*first*/ SELECT ExitReason FROM RetailCustomerBase WHERE Exited=1 GROUP BY 1 ORDER BY count(*) DESC
--? How much money are we holding for clients?
SELECT sum(DepositBalance) FROM RetailCustomerBase
--? how many people have a home loan with us
SELECT count(*) FROM RetailCustomerBase WHERE HasMortgage=1
SELECT count(*) FROM RetailCustomerBase WHERE HasMortgage=1 AND Exited=0
--? How happy are our customers on average?
SELECT avg(SatisfactionScore) FROM RetailCustomerBase
SELECT avg(SatisfactionScore) FROM RetailCustomerBase WHERE Exited=0
--? churn rate by province
SELECT avg(Exited) FROM RetailCustomerBase GROUP BY Geography
--? What share of customers are signed up for the app?
/*among*/ SELECT avg(MobileEnrolled) FROM RetailCustomerBase
/*among*/ SELECT avg(MobileEnrolled) FROM RetailCustomerBase WHERE Exited=0
--? What percent of our deposits is from private banking clients?
/*among*/ SELECT sum(DepositBalance) FILTER(SegmentDesc='Private')/sum(DepositBalance) FROM RetailCustomerBase
--? new customers per year
SELECT count(*) FROM RetailCustomerBase GROUP BY year(RelationshipStartDt)
--? Do men churn more than women?
/*among*/ SELECT avg(Exited) FROM RetailCustomerBase GROUP BY Gender
--? average balance, married vs single
/*among*/ SELECT avg(DepositBalance) FROM RetailCustomerBase WHERE MaritalStatus IN ('Married','Single') GROUP BY MaritalStatus
/*among*/ SELECT avg(DepositBalance) FROM RetailCustomerBase WHERE MaritalStatus IN ('Married','Single') AND Exited=0 GROUP BY MaritalStatus
--? Which channel brought us the most customers?
/*first*/ SELECT AcqChannel FROM RetailCustomerBase GROUP BY 1 ORDER BY count(*) DESC
--? top 5 customers by balance
SELECT CustomerId FROM RetailCustomerBase ORDER BY DepositBalance DESC LIMIT 5
SELECT Surname,DepositBalance FROM RetailCustomerBase ORDER BY DepositBalance DESC LIMIT 5
--? How many customers do we have in Quebec? >> and Alberta?
SELECT count(*) FROM RetailCustomerBase WHERE Geography='Alberta' AND Exited=0
SELECT count(*) FROM RetailCustomerBase WHERE Geography='Alberta'
--? How many customers left in 2024? >> split by segment
SELECT count(*) FROM RetailCustomerBase WHERE year(ExitDt)=2024 GROUP BY SegmentDesc
--? total deposits by province >> small business only
SELECT sum(DepositBalance) FROM RetailCustomerBase WHERE SegmentDesc='Small Business' GROUP BY Geography
--? How much is outstanding on our mortgages?
--? customers by occupation
