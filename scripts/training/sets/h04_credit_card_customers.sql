-- today: 2024-03-31
-- offers: false
CREATE TABLE _c AS SELECT i, pick(i,'cc',['Blue','Blue','Blue','Blue','Silver','Silver','Gold','Platinum']) cc, num(i,'in',0,6) ina, num(i,'ct',12,130) ct, if(rnd(i,'z')<0.24,0,num(i,'rb',150,2500)) rb FROM range(1,1601) t(i);
CREATE TABLE _d AS SELECT *, 2600+round(rnd(i,'cl')**2*14000)::INT+if(cc='Blue',0,9000) cl FROM _c;
CREATE TABLE "BankChurners" AS SELECT 708000000+i*137 AS CLIENTNUM, if(rnd(i,'at')<0.02+ina*0.025+if(ct<50,0.2,0),'Attrited Customer','Existing Customer') AS Attrition_Flag, num(i,'a',26,70) AS Customer_Age, if(rnd(i,'g')<0.53,'F','M') AS Gender, num(i,'dc',0,5) AS Dependent_count, pick(i,'e',['Graduate','High School','Unknown','Uneducated','College','Post-Graduate','Doctorate']) AS Education_Level, pick(i,'m',['Married','Married','Single','Single','Divorced','Unknown']) AS Marital_Status, pick(i,'ic',['Less than $40K','$40K - $60K','$80K - $120K','$60K - $80K','Unknown','$120K +']) AS Income_Category, cc AS Card_Category, num(i,'mb',13,56) AS Months_on_book, num(i,'rc',1,6) AS Total_Relationship_Count, ina AS Months_Inactive_12_mon, num(i,'co',0,6) AS Contacts_Count_12_mon, cl AS Credit_Limit, rb AS Total_Revolving_Bal, cl-rb AS Avg_Open_To_Buy, round(ct*(35+rnd(i,'ta')*65))::INT AS Total_Trans_Amt, ct AS Total_Trans_Ct, round(rb/cl,3) AS Avg_Utilization_Ratio FROM _d;
--? How many existing customers do we have?
SELECT count(*) FROM BankChurners WHERE Attrition_Flag='Existing Customer'
--? What is the average credit limit for each card type?
SELECT avg(Credit_Limit) FROM BankChurners GROUP BY Card_Category
--? What is the total revolving balance across the portfolio?
SELECT sum(Total_Revolving_Bal) FROM BankChurners
--? Break down our customers by income bracket.
SELECT count(*) FROM BankChurners GROUP BY Income_Category
--? How many women hold a Gold card?
SELECT count(*) FROM BankChurners WHERE Gender='F' AND Card_Category='Gold'
--? What is the credit limit of client 708001370?
SELECT Credit_Limit FROM BankChurners WHERE CLIENTNUM=708001370
--? How many existing customers were inactive for four months or more?
SELECT count(*) FROM BankChurners WHERE Attrition_Flag='Existing Customer' AND Months_Inactive_12_mon>=4
--? What is the average number of transactions for customers under 35?
SELECT avg(Total_Trans_Ct) FROM BankChurners WHERE Customer_Age<35
--? How many cardholders have we lost?
SELECT count(*) FROM BankChurners WHERE Attrition_Flag='Attrited Customer'
--? How long has the average customer been with us?
SELECT avg(Months_on_book) FROM BankChurners
SELECT avg(Months_on_book)/12 FROM BankChurners
--? How much did Platinum holders spend altogether?
SELECT sum(Total_Trans_Amt) FROM BankChurners WHERE Card_Category='Platinum'
--? How many people carry no balance at all?
SELECT count(*) FROM BankChurners WHERE Total_Revolving_Bal=0
--? How many customers are using more than half of their limit?
SELECT count(*) FROM BankChurners WHERE Avg_Utilization_Ratio>0.5
--? How many of our products does a customer hold on average?
SELECT avg(Total_Relationship_Count) FROM BankChurners
--? What is our churn rate?
/*among*/ SELECT avg((Attrition_Flag='Attrited Customer')::INT) FROM BankChurners
--? What is the attrition rate by card category?
SELECT avg((Attrition_Flag='Attrited Customer')::INT) FROM BankChurners GROUP BY Card_Category
--? What is the average spend per transaction?
SELECT sum(Total_Trans_Amt)/sum(Total_Trans_Ct) FROM BankChurners
SELECT avg(Total_Trans_Amt/Total_Trans_Ct) FROM BankChurners
--? What proportion of the total transaction amount comes from Blue cards?
/*among*/ SELECT sum(Total_Trans_Amt) FILTER(Card_Category='Blue')/sum(Total_Trans_Amt) FROM BankChurners
--? Do men get higher limits than women?
/*among*/ SELECT avg(Credit_Limit) FROM BankChurners GROUP BY Gender
--? Did the customers who left make fewer transactions than those who stayed?
/*among*/ SELECT avg(Total_Trans_Ct) FROM BankChurners GROUP BY Attrition_Flag
--? Compare average utilization between Blue and Silver cards.
/*among*/ SELECT avg(Avg_Utilization_Ratio) FROM BankChurners WHERE Card_Category IN ('Blue','Silver') GROUP BY Card_Category
--? Which income group is most likely to leave?
/*first*/ SELECT Income_Category FROM BankChurners GROUP BY 1 ORDER BY avg((Attrition_Flag='Attrited Customer')::INT) DESC
--? List our five highest-spending clients.
SELECT CLIENTNUM FROM BankChurners ORDER BY Total_Trans_Amt DESC LIMIT 5
--? Which education level has the lowest average revolving balance?
/*first*/ SELECT Education_Level FROM BankChurners GROUP BY 1 ORDER BY avg(Total_Revolving_Bal)
--? How does churn change with the number of inactive months?
SELECT avg((Attrition_Flag='Attrited Customer')::INT) FROM BankChurners GROUP BY Months_Inactive_12_mon
--? How many customers have a limit above 20,000? >> How many of those have left?
SELECT count(*) FROM BankChurners WHERE Credit_Limit>20000 AND Attrition_Flag='Attrited Customer'
--? What is the average age of Silver cardholders? >> And their average number of dependents?
SELECT avg(Dependent_count) FROM BankChurners WHERE Card_Category='Silver'
--? Show the total transaction amount by marital status. >> Make that the average instead.
SELECT avg(Total_Trans_Amt) FROM BankChurners GROUP BY Marital_Status
--? What is the average credit score of our Gold customers?
--? How many accounts were closed in February?
